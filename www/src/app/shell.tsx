import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pending, useAnswer } from "../lib/use-answer.tsx";
import { UndoNotice } from "../state/files/undo.tsx";
import { CopyLink, LinkProblems } from "./links/copy-link.tsx";
import { DataNotices } from "./links/data-notices.tsx";
import { currentRoute, type Route, ROUTES } from "./routes.ts";
import { StorageNote, StorageWarning } from "./storage-note.tsx";

const FIRST_OF_STEPS = ROUTES.filter(({ step }, at) => step !== ROUTES[at - 1]?.step);

/** The views whose code has arrived. */
const views = new Map<Route, FunctionComponent>();

const UNFETCHED = "This view could not be fetched. Check the connection, and reload the page.";

/** Shows one view at a time. Their state lives outside them, so runs go on while they are hidden. */
export function Shell() {
  const current = currentRoute.value;
  const tabs = ROUTES.filter(({ step }) => step === current.step);
  const navigation = useArrival(current);
  return (
    <>
      <div ref={navigation}>
        <nav class="steps-nav" aria-label="Steps">
          <ol>
            {FIRST_OF_STEPS.map(({ id, step }) => (
              <li key={id}>
                <a href={`#${id}`} aria-current={step === current.step ? "step" : undefined}>
                  {step}
                </a>
              </li>
            ))}
          </ol>
          <CopyLink route={current.id} />
        </nav>
        {tabs.length > 1 && <Tabs tabs={tabs} current={current} />}
      </div>
      <LinkProblems />
      <DataNotices />
      <StorageWarning />
      <RouteView key={current.id} route={current} />
      <StorageNote />
    </>
  );
}

function RouteView({ route }: { route: Route }) {
  const { problem } = useAnswer(async () => views.set(route, await route.load()), []);
  const View = views.get(route);
  if (!View) return <Pending problem={problem && UNFETCHED} waiting="Loading…" />;
  const next = ROUTES[ROUTES.indexOf(route) + 1];
  return (
    <>
      <View />
      <UndoNotice />
      {next && (
        <p class="next">
          <a href={`#${next.id}`}>Next: {next.step === route.step ? next.title : next.step} →</a>
        </p>
      )}
    </>
  );
}

function Tabs({ tabs, current }: { tabs: readonly Route[]; current: Route }) {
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

/** Takes the eye and the keyboard to the top of a new view, as loading a page would. */
function useArrival(route: Route) {
  const navigation = useRef<HTMLDivElement>(null);
  const shown = useRef(route);
  useLayoutEffect(() => {
    if (shown.current === route) return;
    shown.current = route;
    const links = navigation.current?.querySelectorAll<HTMLElement>("[aria-current]") ?? [];
    [...links].at(-1)?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }, [route]);
  return navigation;
}
