import type { TraceOf } from "treefold";
import { Checkbox } from "../../../lib/controls/fields.tsx";
import { TextField } from "../../../lib/controls/typed-fields.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { asFile } from "../../../state/files/read.ts";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { chooseSentence, typed, useExample } from "../../../state/traces/sentence.ts";
import { UseEnsemble } from "../../model/index.ts";
import { RatedVote } from "./rated-vote.tsx";
import { ownRates } from "./state.ts";
import { VotePlayer } from "./vote-player.tsx";

const MOST_WORDS = 30;
/** Made up, and the same for all, with room to raise it. */
const FIRST_RATE = 0.8;
const TIES = " In a plain vote each parser weighs a shade less than the one before, to break ties.";

/** Only in a plain vote does each member's vote weigh the same for every word, and nearly 1. */
const isPlain = ({ votes }: TraceOf<"vote">) =>
  votes.length > 1 &&
  votes.flat().every((weight) => weight !== undefined && weight > 0.96) &&
  votes.every((row) => new Set(row).size === 1);

async function traceVote(model: OpenedModel, text: string) {
  const [sentence] = await model.tokenize(text, { input: "lines" });
  if (!sentence) return undefined;
  const words = sentence.words.map(({ form }) => form);
  if (words.length > MOST_WORDS) {
    throw new Error(
      `This sentence has ${words.length} words, too many to draw. Choose one of ${MOST_WORDS} or fewer.`,
    );
  }
  const file = asFile(await treefold.writeConllu([sentence]));
  const trace = await treefold.trace({ kind: "model-vote", model: model.bytes, file });
  return {
    trace,
    words,
    names: trace.members.map((member) => model.members[member]?.name ?? ""),
    ballots: trace.ballots,
    rates: trace.ballots.map((heads) => heads.map(() => FIRST_RATE)),
    single_root: trace.single_root,
  };
}

/** The vote of a model's members on a typed sentence. */
export function ModelVote({ model }: { model: OpenedModel }) {
  const example = useExample();
  const text = typed.value || example;
  const { value, problem } = useAnswer(() => traceVote(model, text), [model, text]);
  return (
    <>
      <div class="controls sentence-fields">
        <TextField label="Type a sentence" placeholder="" value={text} onChange={chooseSentence} />
        <Checkbox
          label="Set the rates myself"
          checked={ownRates.value}
          onChange={(checked) => (ownRates.value = checked)}
        />
        <UseEnsemble />
      </div>
      <p class="note">
        <a href="#try">The model</a> was {model.origin}.{" "}
        {ownRates.value
          ? `Every rate starts at ${FIRST_RATE}, which is made up.`
          : `The weights are its own.${value && isPlain(value.trace) ? TIES : ""}`}
      </p>
      {!value && <Pending problem={problem} waiting={text ? "Parsing…" : "Type a sentence."} />}
      {value && (ownRates.value ? <RatedVote voters={value} /> : <VotePlayer vote={value} />)}
    </>
  );
}
