import { Pager } from "../../lib/controls/pager.tsx";
import { TextField } from "../../lib/controls/typed-fields.tsx";
import { wordsOf } from "../../lib/text/segment.ts";
import { Pending, useAnswer } from "../../lib/use-answer.tsx";
import { division, trainingNeeds } from "../treebanks/readiness.ts";
import { chooseSentence, picked, PREPARATIONS, typed } from "./sentence.ts";

const split = (text: string) => wordsOf(text).map(({ form }) => form);

/** Traces the chosen sentence. Gives the fields that choose it, and what to show while it cannot. */
export function useSentence<Trace>(
  model: keyof typeof PREPARATIONS,
  mostWords: number,
  trace: (sentence: { trained: Uint8Array; words: string[] }) => Promise<Trace>,
) {
  const needs = trainingNeeds.value;
  const preparation = needs ? undefined : PREPARATIONS[model].value;
  const prepared = useAnswer(() => preparation, [preparation]);
  const { trained, examples = [], suggested = 0 } = prepared.value ?? {};
  const position = Math.min(picked.value ?? suggested + 1, examples.length);
  const words = typed.value ? split(typed.value) : (examples[position - 1] ?? []);
  const tooLong =
    words.length > mostWords
      ? `This sentence has ${words.length} words, too many to draw. Choose one of ${mostWords} or fewer.`
      : undefined;

  const traced = useAnswer(
    async () =>
      trained && !tooLong ? { words, trace: await trace({ trained, words }) } : undefined,
    [trained, words.join("\t")],
  );
  const problem = prepared.problem ?? tooLong ?? traced.problem;
  const text = typed.value || words.join(" ");
  return {
    traced: (needs ?? problem) ? undefined : traced.value,
    pending: <Pending problem={problem} waiting={needs ?? `Training the ${model}…`} />,
    fields: trained && (
      <div class="controls sentence-fields">
        <TextField label="Type a sentence" placeholder="" value={text} onChange={chooseSentence} />
        {typed.value ? (
          <button type="button" onClick={() => chooseSentence("")}>
            Use the {division.value ? "test" : "treebank’s"} sentences
          </button>
        ) : (
          <Pager position={position} total={examples.length} onChange={chooseSentence} />
        )}
      </div>
    ),
  };
}
