import { dataNeeds } from "../data/readiness.ts";
import { download } from "../export/download.ts";
import { DownloadButton } from "../export/downloads.tsx";
import { TRAIN_ENSEMBLE } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { ChosenData } from "../ui/chosen-data.tsx";
import { Step } from "../ui/step.tsx";
import { useAttempt } from "../ui/use-attempt.tsx";
import { FindingsSteps } from "./findings-steps.tsx";
import { requestEnsemble, shownModel } from "./model.ts";
import { ensemble, ensembleTraining, ensembleWeights } from "./state.ts";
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
      <FindingsSteps
        run={ensemble}
        action={TRAIN_ENSEMBLE}
        weights={ensembleWeights}
        fitData="the cross-parsed training data"
      >
        <ModelLinks />
      </FindingsSteps>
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
