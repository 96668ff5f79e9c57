import { awaited } from "../catalogue/state.ts";
import { DataStep } from "../data/data-step.tsx";
import { DropZone } from "../data/drop-zone.tsx";
import { dataNeeds } from "../data/readiness.ts";
import { SettingsFields } from "../data/settings-fields.tsx";
import { checkedFiles, loading, loadProblem, usingSample } from "../data/state.ts";
import { JackknifingStep } from "../jackknifing/jackknifing-step.tsx";
import { sweep } from "../jackknifing/state.ts";
import { ParsersStep } from "../parsers/parsers-step.tsx";
import { comparison } from "../parsers/state.ts";
import { TRAIN } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { TreesStep } from "../trees/trees-step.tsx";
import { Pipeline } from "./pipeline.tsx";
import { Welcome } from "./welcome.tsx";

/** The parsers go first: the first of them to finish brings trees and a chart. */
const RUNS = [comparison, sweep];

/** The first visit: one button, and a result of each kind. */
export function TrainView() {
  const arriving = loading.value && checkedFiles.value.length === 0;
  const needsAttention = loadProblem.value !== undefined || awaited.value.length > 0;
  const onSample = (usingSample.value || arriving) && !needsAttention;
  const begun = RUNS.some((run) => run.status.value.state !== "idle");
  return (
    <>
      <Welcome illustrated={onSample} />
      {!onSample && <DataStep />}
      <RunBar runs={RUNS} action={TRAIN} needs={dataNeeds.value} />
      <Pipeline />
      {begun && (
        <>
          <TreesStep />
          <ParsersStep />
          <JackknifingStep />
        </>
      )}
      {onSample && <OwnData />}
    </>
  );
}

function OwnData() {
  return (
    <section class="own-data" aria-label="Data">
      <p class="note">
        The English sample is model-labelled: good for learning the method, not for quoting scores.
        Bring a treebank of your own, or <a href="#data">pick another</a>.
      </p>
      <DropZone />
      <SettingsFields />
    </section>
  );
}
