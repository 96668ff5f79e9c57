import { useMemo } from "preact/hooks";
import type { TraceOf } from "treefold";
import { count } from "../../../lib/format.ts";
import { Bars } from "../../../lib/step-through/bars.tsx";
import { Player } from "../../../lib/step-through/player.tsx";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import { chance, quote } from "../../../lib/text/word-names.ts";
import { treefold } from "../../../lib/workers.ts";
import { yourTurn } from "../../../state/traces/sentence.ts";
import { useSentence } from "../../../state/traces/use-sentence.tsx";
import { TurnToggle } from "../../../state/traces/your-turn.tsx";
import { CellExercise } from "./cell-exercise.tsx";
import { type Column, narrate, pointsTo, tagName } from "./frames.ts";
import { Lattice } from "./lattice.tsx";

const MOST_WORDS = 80;

export function ViterbiView() {
  const { traced, fields, pending } = useSentence("tagger", MOST_WORDS, (sentence) =>
    treefold.trace({ kind: "viterbi", ...sentence }),
  );
  return (
    <Step
      id="viterbi"
      title="How the tagger decides"
      explanation={
        <>
          A sentence has too many tag sequences to try them all. The <dfn>Viterbi</dfn> search keeps
          only the best way to reach each pair of tags, and at the end follows the best of those
          back to the start. A word that training never saw is guessed from its ending.
        </>
      }
    >
      <TurnToggle />
      {fields}
      {traced ? <Search key={traced.words.join("\t")} {...traced} /> : pending}
    </Step>
  );
}

function Search({ words, trace }: { words: string[]; trace: TraceOf<"viterbi"> }) {
  const { columns, frames } = useMemo(() => narrate(words, trace), [trace]);
  if (yourTurn.value) return <CellExercise {...{ words, trace, columns }} />;
  const name = (tag: number | undefined) => tagName(trace, tag);
  const states = columns.flatMap((column) => column.states);
  const pruned = states.filter((state) => state.pruned).length;
  const unknown = columns.filter(({ known }) => !known).length;
  return (
    <>
      <Player frames={frames}>
        {(frame) => {
          const column = frame.focus < frame.reached ? columns[frame.focus] : undefined;
          return (
            <>
              <Lattice {...{ columns, frame, name }} />
              <div class="evidence">
                {frame.evidence && <Bars {...frame.evidence} />}
                {column && <Factors {...{ column, name }} earlier={columns[frame.focus - 1]} />}
              </div>
            </>
          );
        }}
      </Player>
      <Conclusion>
        The search scored {count(states.length, "state")} and pruned {pruned}, and had to guess{" "}
        {unknown} of {count(words.length, "word")}.
      </Conclusion>
    </>
  );
}

interface FactorsProps {
  column: Column;
  earlier: Column | undefined;
  name: (tag: number | undefined) => string;
}

function Factors({ column, earlier, name }: FactorsProps) {
  return (
    <FoldedTable
      caption={`The states of ${quote(column.word)}. A score is the product of the three factors, divided by the best such product.`}
      columns={["Tags", "Score before", "Tag after two", "Word given tag", "Score"]}
      rows={column.states.map((state) => [
        state.tags.map(name).join(" "),
        chance(earlier?.states.find((other) => pointsTo(state, other))?.score ?? 1),
        chance(state.transition),
        chance(state.emission),
        chance(state.score) + (state.pruned ? " (pruned)" : ""),
      ])}
    />
  );
}
