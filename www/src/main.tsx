import { render } from "preact";
import { loadFirstFiles } from "./data/state.ts";
import { ignoreStrayDrops } from "./files/use-drop.ts";
import { FindingView } from "./finding/finding-view.tsx";
import { JackknifingView } from "./jackknifing/jackknifing-view.tsx";
import { restoreSweep } from "./jackknifing/state.ts";
import { Path } from "./path/path.tsx";
import { ProjectionView } from "./projection/projection-view.tsx";
import { TrainView } from "./train/train-view.tsx";
import { TransferView } from "./transfer/transfer-view.tsx";

const STOPS = [
  { id: "train", title: "Train", View: TrainView },
  { id: "jackknifing", title: "Jackknifing", View: JackknifingView },
  { id: "finding-p", title: "Finding p", View: FindingView },
  { id: "projection", title: "Projection", View: ProjectionView },
  { id: "transfer", title: "Transfer", View: TransferView },
] as const;

const main = document.querySelector("main");
if (!main) throw new Error("The page has no <main>.");

void loadFirstFiles().then(restoreSweep);
ignoreStrayDrops();
render(<Path stops={STOPS} />, main);
