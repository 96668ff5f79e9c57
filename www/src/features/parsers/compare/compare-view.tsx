import type { InputFile } from "treefold";
import { bound, Checkbox, Select } from "../../../lib/controls/fields.tsx";
import { Step } from "../../../lib/step.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { seed } from "../../../state/settings/seed.ts";
import { FileList, FileSlot } from "../../data/index.ts";
import { METRICS } from "./metrics.ts";
import { OutputSteps } from "./output-steps.tsx";
import { Results } from "./results.tsx";
import * as state from "./state.ts";

export function CompareView() {
  const [gold, outputs] = [state.gold.value, state.outputs.value];
  return (
    <>
      <Step
        id="outputs"
        title="Compare any parsers’ files"
        explanation="Score the files of other parsers, of a class, or of a second annotator against one gold file. They must have its text, but may split it into other words and sentences. Nothing is trained, and no dev file is needed."
      >
        <div class="slots">
          <FileSlot
            checked
            label="Gold file"
            hint="The right trees, or the first annotator’s."
            file={state.goldFile.value}
            onChange={(file) => (state.goldFile.value = file)}
          />
          <FileList
            label="Files to score"
            hint="One or more: CoNLL-U, CoNLL-X or CoNLL-2009."
            files={state.outputFiles}
            onChange={state.setOutputFiles}
          />
        </div>
        <Checkbox
          label="Accept files with missing or faulty sentences, and count those as wrong"
          checked={state.lenient.value}
          onChange={(checked) => (state.lenient.value = checked)}
        />
        {!(gold && outputs.length > 0) && (
          <p class="awaiting">
            Add {gold ? "a file to score" : "the gold file"} to see the scores.
          </p>
        )}
      </Step>
      {gold && outputs.length > 0 && <ResultSteps gold={gold} outputs={outputs} />}
    </>
  );
}

function ResultSteps({ gold, outputs }: { gold: InputFile; outputs: state.Output[] }) {
  const [set, lenient] = [METRICS[state.metricSet.value], state.lenient.value];
  const { value, problem, pending } = useAnswer(async () => {
    const files = outputs.map(({ file }) => file);
    const settings = { metrics: set.metrics, lenient, seed: seed.value };
    const names = outputs.map(({ name }) => name);
    return { comparison: await treefold.compare(gold, files, settings), names, set };
  }, [gold, outputs, set, lenient, seed.value]);

  return (
    <>
      <Step
        id="differences"
        title="Scores and differences"
        explanation={
          <>
            The higher of two scores may be luck in the choice of sentences. So each file is set
            against one <dfn>baseline</dfn>, sentence by sentence. <dfn>p</dfn> is the chance of so
            large a difference between two systems that are equally good.
          </>
        }
      >
        <div class="controls aligned">
          <Select label="Metrics" {...bound(state.metricSet)} options={state.METRIC_SETS} />
          {outputs.length > 1 && (
            <Select
              label="Baseline"
              value={outputs[0]?.id ?? ""}
              options={state.optionsOf(outputs)}
              onChange={(id) => (state.baselineId.value = id)}
            />
          )}
        </div>
        {value && !pending ? (
          <Results {...value} />
        ) : (
          <Pending problem={problem} waiting="Scoring…" />
        )}
      </Step>
      {value && <OutputSteps gold={gold} />}
    </>
  );
}
