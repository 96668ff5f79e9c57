import { useLayoutEffect, useRef } from "preact/hooks";
import { UndoNotice } from "../state/files/undo.tsx";
import { view } from "../state/settings/address.ts";
import { CopyLink, LinkProblems } from "./links/copy-link.tsx";
import { DataNotices } from "./links/data-notices.tsx";
import { STEPS, type Stop, STOPS } from "./routes.ts";
import { StorageNote, StorageWarning } from "./storage-note.tsx";

const FIRST_STOPS = STEPS.flatMap((name) => STOPS.find(({ step }) => step === name) ?? []);

/** Shows one stop at a time. Their state lives outside them, so runs go on while they are hidden. */
export function Path() {
  const current = STOPS.find(({ id }) => id === view.value) ?? STOPS[0];
  const tabs = STOPS.filter(({ step }) => step === current.step);
  const next = STOPS[STOPS.indexOf(current) + 1];
  const navigation = useArrival(current);
  return (
    <>
      <div ref={navigation}>
        <nav class="path" aria-label="Steps">
          <ol>
            {FIRST_STOPS.map(({ id, step }) => (
              <li key={id}>
                <a href={`#${id}`} aria-current={step === current.step ? "step" : undefined}>
                  {step}
                </a>
              </li>
            ))}
          </ol>
          <CopyLink stop={current.id} />
        </nav>
        {tabs.length > 1 && <Tabs tabs={tabs} current={current} />}
      </div>
      <LinkProblems />
      <DataNotices />
      <StorageWarning />
      <current.View />
      <UndoNotice />
      {next && (
        <p class="next">
          <a href={`#${next.id}`}>Next: {next.step === current.step ? next.title : next.step} →</a>
        </p>
      )}
      <StorageNote />
    </>
  );
}

function Tabs({ tabs, current }: { tabs: readonly Stop[]; current: Stop }) {
  return (
    <nav class="tabs" aria-label="Views of this step">
      <ul>
        {tabs.map((tab) => (
          <li key={tab.id}>
            <a href={`#${tab.id}`} aria-current={tab === current ? "page" : undefined}>
              {tab.title}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** Takes the eye and the keyboard to the top of a new stop, as loading a page would. */
function useArrival(stop: Stop) {
  const navigation = useRef<HTMLDivElement>(null);
  const shown = useRef(stop);
  useLayoutEffect(() => {
    if (shown.current === stop) return;
    shown.current = stop;
    const links = navigation.current?.querySelectorAll<HTMLElement>("[aria-current]") ?? [];
    [...links].at(-1)?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }, [stop]);
  return navigation;
}
