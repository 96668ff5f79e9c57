import { render } from "preact";
import { DataStep } from "./data/data-step.tsx";
import { loadSample } from "./data/state.ts";
import { JackknifingStep } from "./jackknifing/jackknifing-step.tsx";
import { ParsersStep } from "./parsers/parsers-step.tsx";
import { RunBar } from "./run/run-bar.tsx";
import { TaggerStep } from "./tagger/tagger-step.tsx";
import { TreesStep } from "./trees/trees-step.tsx";

const main = document.querySelector("main");
if (!main) throw new Error("The page has no <main>.");

render(
  <>
    <DataStep />
    <RunBar />
    <TaggerStep />
    <ParsersStep />
    <TreesStep />
    <JackknifingStep />
  </>,
  main,
);
void loadSample();
