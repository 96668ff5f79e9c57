import { download, DownloadButton } from "../../lib/downloads.tsx";
import { RunBar } from "../../lib/runs/run-bar.tsx";
import { Step } from "../../lib/step.tsx";
import { useAttempt } from "../../lib/use-answer.tsx";
import {
  ensemble,
  ensembleTraining,
  ensembleWeights,
  TRAIN_ENSEMBLE,
} from "../../state/ensemble/run.ts";
import { requestEnsemble, shownModel } from "../../state/model/from-ensemble.ts";
import { dataNeeds } from "../../state/treebanks/readiness.ts";
import { ChosenData } from "../data/index.ts";
import { ResultSteps } from "./results/result-steps.tsx";
import { TrainingFields } from "./training-fields.tsx";

export function EnsembleView() {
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
      <ResultSteps
        run={ensemble}
        action={TRAIN_ENSEMBLE}
        weights={ensembleWeights}
        fitData="the cross-parsed training data"
      >
        <ModelLinks />
      </ResultSteps>
    </>
  );
}

function ModelLinks() {
  const [attempt, problem] = useAttempt();
  async function save(): Promise<void> {
    const model = await shownModel();
    if (model) download(model.name, new Blob([model.bytes.slice()]));
  }
  return (
    <>
      <DownloadButton text="Model with these weights" onClick={() => attempt(save)} />
      <a class="note" href="#try" onClick={requestEnsemble}>
        Parse your own text with this model
      </a>
      {problem}
    </>
  );
}
