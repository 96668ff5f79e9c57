import type { InputFile } from "treefold";
import { Select } from "../../../lib/controls/fields.tsx";
import { Step } from "../../../lib/step.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { Errors, ERRORS_EXPLANATION } from "../errors/errors.tsx";
import { type Example, withBlankHeads } from "../examples.ts";
import { TreeBrowser } from "../tree-browser.tsx";
import {
  lenient,
  optionsOf,
  type Output,
  outputs,
  rival,
  rivalId,
  shown,
  shownId,
} from "./state.ts";

/** The errors and the trees of one output. */
export function OutputSteps({ gold }: { gold: InputFile }) {
  const [output, other] = [shown.value, rival.value];
  const { value: examples, problem } = useAnswer(
    () => output && examplesOf(gold, output, other),
    [gold, output, other, lenient.value],
  );
  // A gold file that only has tags.
  if (examples?.every(({ gold }) => gold.heads.every((head) => head === undefined))) return null;

  const others = outputs.value.filter((it) => it !== output);
  const waiting = <Pending problem={problem} waiting="Aligning the words…" />;
  const select = (
    <Select
      label="File"
      value={output?.id ?? ""}
      options={optionsOf(outputs.value)}
      onChange={(id) => (shownId.value = id)}
    />
  );
  return (
    <>
      <Step
        id="errors"
        title="Error analysis"
        explanation={
          <>
            {ERRORS_EXPLANATION} Only gold words are counted here, and one that a file splits in
            another way is wrong.
          </>
        }
      >
        {examples ? <Errors examples={examples}>{select}</Errors> : waiting}
      </Step>
      <Step
        id="trees"
        title="Trees"
        explanation="The file’s tree stands above the gold words, and the gold tree or another file’s hangs below them. A word has no arc if its head is blank, or if the file splits it or its head in another way."
      >
        {examples ? (
          <TreeBrowser examples={examples}>
            {select}
            {others.length > 0 && (
              <Select
                label="Against"
                value={other?.id ?? "gold"}
                options={[["gold", "gold"], ...optionsOf(others)]}
                onChange={(id) => (rivalId.value = id)}
              />
            )}
          </TreeBrowser>
        ) : (
          waiting
        )}
      </Step>
    </>
  );
}

async function examplesOf(gold: InputFile, output: Output, rival?: Output): Promise<Example[]> {
  const align = async ({ name, file }: Output) => {
    const sentences = await treefold.alignSentences(gold, file, { lenient: lenient.value });
    return sentences.map(({ id, forms, conllu, gold, system, system_conllu }) => ({
      ...{ id, forms, conllu, predictedConllu: system_conllu },
      gold: withBlankHeads(gold),
      tree: { ...withBlankHeads(system), name },
    }));
  };
  const [examples, rivals] = await Promise.all([align(output), rival && align(rival)]);
  return examples.map((example, index) => ({ ...example, rival: rivals?.[index]?.tree }));
}
