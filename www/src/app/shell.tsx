import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toggle } from "../lib/controls/fields.tsx";
import { Pending, useAnswer } from "../lib/use-answer.tsx";
import { UndoNotice } from "../state/files/undo.tsx";
import { chosenPath, type Path } from "../state/path.ts";
import { CopyLink, LinkProblems } from "./links/copy-link.tsx";
import { DataNotices } from "./links/data-notices.tsx";
import { currentPath, currentRoute, type Route, routesOn } from "./routes.ts";
import { StorageNote, StorageWarning } from "./storage-note.tsx";

const PATH_NAMES = [
  ["learn", "Learn"],
  ["own", "My treebank"],
] as const;

/** The views whose code has arrived. */
const views = new Map<Route, FunctionComponent>();

const UNFETCHED = "This view could not be fetched. Check the connection, and reload the page.";

/** Shows one view at a time. Their state lives outside them, so runs go on while they are hidden. */
export function Shell() {
  const current = currentRoute.value;
  const routes = routesOn(currentPath.value);
  const firstOfSteps = routes.filter(({ step }, at) => step !== routes[at - 1]?.step);
  const tabs = routes.filter(({ step }) => step === current.step);
  const navigation = useArrival(current);
  return (
    <>
      <div ref={navigation}>
        <nav class="steps-nav" aria-label="Steps">
          <ol>
            {firstOfSteps.map(({ id, step }) => (
              <li key={id}>
                <a href={`#${id}`} aria-current={step === current.step ? "step" : undefined}>
                  {step}
                </a>
              </li>
            ))}
          </ol>
          <Toggle label="Path" value={currentPath.value} options={PATH_NAMES} onChange={takePath} />
          <CopyLink route={current.id} />
        </nav>
        {tabs.length > 1 && <Tabs tabs={tabs} current={current} />}
      </div>
      <LinkProblems />
      <DataNotices />
      <StorageWarning />
      <RouteView key={current.id} route={current} next={routes[routes.indexOf(current) + 1]} />
      <StorageNote />
    </>
  );
}

/** A view of the other path gives way to this one's first step after Start. */
function takePath(path: Path): void {
  const routes = routesOn(path);
  chosenPath.value = path;
  if (!routes.includes(currentRoute.value)) location.hash = routes[1]?.id ?? "";
}

function RouteView({ route, next }: { route: Route; next: Route | undefined }) {
  const { problem } = useAnswer(async () => views.set(route, await route.load()), []);
  const View = views.get(route);
  if (!View) return <Pending problem={problem && UNFETCHED} waiting="Loading…" />;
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
