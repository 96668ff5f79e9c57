import { render } from "preact";
import { ignoreStrayDrops } from "../lib/controls/file-input.tsx";
import { followSettings } from "../state/settings/linked.ts";
import { loadFirstFiles } from "../state/treebanks/files.ts";
import { followData } from "./links/data-check.ts";
import { Shell } from "./shell.tsx";

// A view's code is fetched when it is opened. All state is here from the start: a link may give any
// view's settings, and stored files and results belong to views that are not on show.
// Only the treebanks under annotation wait until a view asks for them.
import.meta.glob(["../state/**/*.ts", "!../state/annotation/*", "../features/**/state.ts"], {
  eager: true,
});

const main = document.querySelector("main");
if (!main) throw new Error("The page has no <main>.");

followSettings();
void loadFirstFiles().then(followData).then(keepForOffline);
ignoreStrayDrops();
render(<Shell />, main);
// A failure shows in the view that needs the charts.
import("../lib/charts/warm-up.ts")
  .then(({ warmUpCharts }) => warmUpCharts())
  .catch(() => undefined);

/** Call it once the wasm has loaded, so that the service worker finds it in the HTTP cache. */
async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Plain HTTP has no service workers, and a browser may deny them. All else works without one.
    console.info("The page will not work offline.", error);
  }
}
