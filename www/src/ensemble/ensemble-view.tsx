import { dataNeeds } from "../data/readiness.ts";
import { chosen } from "../data/treebanks.ts";
import { download } from "../export/download.ts";
import { DownloadButton } from "../export/downloads.tsx";
import { adoptTrained } from "../models/current.ts";
import { TRAIN_ENSEMBLE } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { ChosenData } from "../ui/chosen-data.tsx";
import { Step } from "../ui/step.tsx";
import { FindingsSteps } from "./findings-steps.tsx";
import { ensemble, ensembleTraining, ensembleWeights } from "./state.ts";
import { TrainingFields } from "./training-fields.tsx";

export function EnsembleView() {
  const model = ensemble.summary.value?.model;
  const name = chosen.value?.name ?? "ensemble";
  return (
    <>
      <Step
        id="cross-parsing"
        title="Learn whom to trust"
        explanation={
          <>
            An <dfn>ensemble</dfn> is several parsers, its members, that vote on each word’s head.
            Some votes deserve more weight than others. In <dfn>cross-parsing</dfn>, each member
            parses training sentences that it has not learnt from, which shows where it is strong
            (Jelínek 2016).
          </>
        }
      >
        <ChosenData />
        <TrainingFields training={ensembleTraining} />
      </Step>
      <RunBar runs={[ensemble]} action={TRAIN_ENSEMBLE} needs={dataNeeds.value} />
      <FindingsSteps
        run={ensemble}
        action={TRAIN_ENSEMBLE}
        weights={ensembleWeights}
        fitData="the cross-parsed training data"
      >
        {model && (
          <>
            <DownloadButton
              text="Model"
              onClick={() => download(`${name}.model`, new Blob([model.slice()]))}
            />
            <a class="note" href="#try" onClick={() => adoptTrained(model, name)}>
              Parse your own text with this model
            </a>
          </>
        )}
      </FindingsSteps>
    </>
  );
}
