import { useMemo } from "preact/hooks";
import { Awaiting, RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { comparison, TRAIN } from "../../../state/comparison.ts";
import { dataNeeds } from "../../../state/treebanks/readiness.ts";
import { ChosenData } from "../../data/index.ts";
import { examplesOf } from "../examples.ts";
import { chosenSystem, SystemSelect } from "../system-select.tsx";
import { Errors, ERRORS_EXPLANATION } from "./errors.tsx";

export function ErrorsView() {
  const summary = comparison.summary.value;
  const system = chosenSystem(summary?.systems);
  const examples = useMemo(
    () => summary && system && examplesOf(summary, system),
    [summary, system],
  );
  return (
    <>
      <RunBar runs={[comparison]} action={TRAIN} needs={dataNeeds.value} />
      <Step id="errors" title="Error analysis" explanation={ERRORS_EXPLANATION}>
        <ChosenData />
        {summary && examples ? (
          <Errors examples={examples}>
            <SystemSelect systems={summary.systems} />
          </Errors>
        ) : (
          <Awaiting run={comparison} action={TRAIN} result="the parsers’ errors" />
        )}
      </Step>
    </>
  );
}
