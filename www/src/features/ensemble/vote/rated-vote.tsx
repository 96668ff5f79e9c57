import { useMemo } from "preact/hooks";
import { bound } from "../../../lib/controls/fields.tsx";
import { NumberField } from "../../../lib/controls/typed-fields.tsx";
import { type Edits, useEdits } from "../../../lib/step-through/use-edits.ts";
import { Table } from "../../../lib/tables.tsx";
import { nameOf } from "../../../lib/text/word-names.ts";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { EXPONENTS } from "../../../state/ensemble/weights.ts";
import { yourTurn } from "../../../state/traces/sentence.ts";
import { exponent, rateEdits } from "./state.ts";
import { VotePlayer } from "./vote-player.tsx";

const RATES = { min: 0, max: 1, decimals: 3 };

const CAPTION =
  "Each parser’s head for each word, and how often the parser is right on such arcs. Edit any rate.";

/** The vote by accuracy rates, which the user can change. */
export function RatedVote({ voters }: { voters: Voters }) {
  const { words, names, ballots, single_root, gold, glosses } = voters;
  const { edits, edit, undo } = useEdits(rateEdits, [words, names], RATES);
  const rates = useMemo(() => editedRates(voters, edits), [voters, edits]);
  const { value: vote, problem } = useAnswer(async () => {
    const formula = { rates, exponent: exponent.value };
    const trace = await treefold.trace({ kind: "vote", ballots, single_root, ...formula });
    return { words, names, trace, formula };
  }, [rates, exponent.value]);

  function cell(member: number, word: number) {
    const head = ballots[member]?.[word] ?? 0;
    const lost = vote && !yourTurn.value && vote.trace.heads[word] !== head;
    return (
      <div class="rate-cell">
        <span class={lost ? "wrong" : undefined}>
          {lost && "Δ "}
          <bdi>{words[head - 1] ?? "root"}</bdi>
        </span>
        <NumberField
          label={`Rate of ${names[member]} for ${nameOf(words, word + 1)}`}
          value={rates[member]?.[word] ?? 0}
          {...RATES}
          onChange={(rate) => edit(word + 1, member + 1, rate)}
        />
      </div>
    );
  }

  return (
    <>
      {vote ? (
        <VotePlayer {...{ vote, gold, glosses }} />
      ) : (
        <Pending problem={problem} waiting="Counting…" />
      )}
      <div class="controls">
        <NumberField label="Exponent" {...bound(exponent)} {...EXPONENTS} />
        <button type="button" class="small" onClick={undo}>
          Undo the edits
        </button>
      </div>
      <Table
        caption={yourTurn.value ? CAPTION : `${CAPTION} Δ marks a head that lost.`}
        columns={["Word", ...names]}
        rows={words.map((form, word) => [form, ...names.map((_, member) => cell(member, word))])}
      />
    </>
  );
}

/** A sentence, and the heads that some parsers give its words. */
export interface Voters {
  words: readonly string[];
  names: readonly string[];
  /** By member and word. */
  ballots: number[][];
  /** Likewise, before any edit. */
  rates: number[][];
  single_root: boolean;
  gold?: readonly number[];
  /** Each word in English. */
  glosses?: readonly string[];
}

const MEZI = 5;

/** Each parser's overall LAS, and its LAS on prepositions. */
const ratesOf = (overall: number, prepositions: number) =>
  Array<number>(10).fill(overall).with(MEZI, prepositions);

/** The example of Jelínek (2016), from the Prague Dependency Treebank. */
export const CZECH: Voters = {
  words: "Privatizované mlékárny se však zatím mezi sebou nedokázaly domluvit .".split(" "),
  glosses: "privatized,dairies,(refl.),however,so far,among,themselves,could not,agree,".split(","),
  names: ["Mate", "Turbo", "Malt", "MST"],
  ballots: [
    [2, 8, 9, 0, 8, 8, 6, 4, 8, 0],
    [2, 8, 8, 0, 8, 9, 6, 4, 8, 0],
    [2, 8, 9, 0, 8, 8, 6, 4, 8, 0],
    [2, 8, 9, 0, 9, 9, 6, 4, 8, 0],
  ],
  rates: [
    ratesOf(0.83, 0.829),
    ratesOf(0.823, 0.832),
    ratesOf(0.813, 0.809),
    ratesOf(0.793, 0.814),
  ],
  single_root: false,
  gold: [2, 8, 9, 0, 8, 9, 6, 4, 8, 0],
};

/** An edit is for `word:member`, both from 1. */
export function editedRates({ rates }: Voters, edits: Edits): number[][] {
  return rates.map((row, member) =>
    row.map((rate, word) => edits.get(`${word + 1}:${member + 1}`) ?? rate),
  );
}
