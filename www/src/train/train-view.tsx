import { DataStep } from "../data/data-step.tsx";
import { dataNeeds } from "../data/readiness.ts";
import { JackknifingStep } from "../jackknifing/jackknifing-step.tsx";
import { sweep } from "../jackknifing/state.ts";
import { ParsersStep } from "../parsers/parsers-step.tsx";
import { comparison } from "../parsers/state.ts";
import { TRAIN } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { curve } from "../tagger/state.ts";
import { TaggerStep } from "../tagger/tagger-step.tsx";
import { TreesStep } from "../trees/trees-step.tsx";

/** Side by side, so that every chart fills in from the start. */
const RUNS = [comparison, curve, sweep];

/** The first visit: one button, and a result of each kind. */
export function TrainView() {
  return (
    <>
      <DataStep />
      <RunBar runs={RUNS} action={TRAIN} needs={dataNeeds.value} />
      <TaggerStep />
      <ParsersStep />
      <TreesStep />
      <JackknifingStep />
    </>
  );
}
