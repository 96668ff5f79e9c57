import { render } from "preact";
import { loadFirstFiles } from "./data/state.ts";
import { followData } from "./data-link/state.ts";
import { ignoreStrayDrops } from "./files/use-drop.ts";
import { keepForOffline } from "./offline/register.ts";
import { Path } from "./path/path.tsx";
import { followSettings } from "./settings/linked.ts";
import { warmUpCharts } from "./ui/warm-up.ts";

const main = document.querySelector("main");
if (!main) throw new Error("The page has no <main>.");

followSettings();
void loadFirstFiles().then(followData).then(keepForOffline);
ignoreStrayDrops();
render(<Path />, main);
setTimeout(warmUpCharts);
