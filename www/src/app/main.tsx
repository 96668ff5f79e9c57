import { render } from "preact";
import { warmUpCharts } from "../lib/charts/warm-up.ts";
import { ignoreStrayDrops } from "../lib/controls/file-input.tsx";
import { followSettings } from "../state/settings/linked.ts";
import { loadFirstFiles } from "../state/treebanks/files.ts";
import { followData } from "./links/data-check.ts";
import { Path } from "./shell.tsx";

const main = document.querySelector("main");
if (!main) throw new Error("The page has no <main>.");

followSettings();
void loadFirstFiles().then(followData).then(keepForOffline);
ignoreStrayDrops();
render(<Path />, main);
setTimeout(warmUpCharts);

/** Call it once the wasm has loaded, so that the service worker finds it in the HTTP cache. */
export async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Plain HTTP has no service workers, and a browser may deny them. All else works without one.
    console.info("The page will not work offline.", error);
  }
}
