import { useMemo } from "preact/hooks";
import { NumberField } from "../../../lib/controls/typed-fields.tsx";
import { useEdits } from "../../../lib/step-through/use-edits.ts";
import { Table } from "../../../lib/tables.tsx";
import { nameOf } from "../../../lib/text/word-names.ts";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { EXPONENTS } from "../../../state/ensemble/weights.ts";
import { exponent, rateEdits } from "./state.ts";
import { VotePlayer } from "./vote-player.tsx";
import { editedRates, type Voters } from "./voters.ts";

const RATES = { min: 0, max: 1, decimals: 3 };

const CAPTION =
  "Each parser’s head for each word, and how often the parser is right on such arcs. Edit any rate. Δ marks a head that lost.";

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
    const lost = vote && vote.trace.heads[word] !== head;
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
        <NumberField
          label="Exponent"
          value={exponent.value}
          {...EXPONENTS}
          onChange={(typed) => (exponent.value = typed)}
        />
        <button type="button" class="small" onClick={undo}>
          Undo the edits
        </button>
      </div>
      <Table
        caption={CAPTION}
        columns={["Word", ...names]}
        rows={words.map((form, word) => [form, ...names.map((_, member) => cell(member, word))])}
      />
    </>
  );
}
