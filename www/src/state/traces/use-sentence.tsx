import { Pager } from "../../lib/controls/pager.tsx";
import { TextField } from "../../lib/controls/typed-fields.tsx";
import { Pending, useAnswer } from "../../lib/use-answer.tsx";
import { treefold } from "../../lib/workers.ts";
import { division, trainingNeeds } from "../treebanks/readiness.ts";
import { chooseSentence, picked, PREPARATIONS, typed } from "./sentence.ts";

/** The traced models have no tokenizer, so Unicode's rules find the words. */
async function split(text: string): Promise<string[]> {
  const sentences = await treefold.tokenize(text, { input: "lines" });
  return sentences.flatMap(({ words }) => words.map(({ form }) => form));
}

/** Traces the chosen sentence. Gives the fields that choose it, and what to show while it cannot. */
export function useSentence<Trace>(
  model: keyof typeof PREPARATIONS,
  mostWords: number,
  trace: (sentence: { trained: Uint8Array; words: string[] }) => Promise<Trace>,
) {
  const needs = trainingNeeds.value;
  const preparation = needs ? undefined : PREPARATIONS[model].value;
  const prepared = useAnswer(() => preparation, [preparation]);
  const { trained, examples = [], trees = [], suggested = 0 } = prepared.value ?? {};
  const position = Math.min(picked.value ?? suggested + 1, examples.length);
  const [own, example] = [typed.value, examples[position - 1] ?? []];

  const traced = useAnswer(async () => {
    if (!trained) return undefined;
    const words = own ? await split(own) : example;
    if (words.length > mostWords) {
      throw new Error(
        `This sentence has ${words.length} words, too many to draw. Choose one of ${mostWords} or fewer.`,
      );
    }
    const gold = own ? undefined : trees[position - 1];
    return { words, gold, trace: await trace({ trained, words }) };
  }, [trained, own, position]);
  const problem = prepared.problem ?? traced.problem;
  const text = own || example.join(" ");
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
