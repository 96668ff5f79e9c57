import { useMemo } from "preact/hooks";
import type { TraceOf } from "treefold";
import { bound, Checkbox, Select } from "../../../lib/controls/fields.tsx";
import { count } from "../../../lib/format.ts";
import { ArcRow } from "../../../lib/step-through/arc-row.tsx";
import { Player } from "../../../lib/step-through/player.tsx";
import { narrate, type SpanningFrame } from "../../../lib/step-through/spanning-frames.ts";
import { useEdits } from "../../../lib/step-through/use-edits.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { yourTurn } from "../../../state/traces/sentence.ts";
import { useSentence } from "../../../state/traces/use-sentence.tsx";
import { TurnToggle } from "../../../state/traces/your-turn.tsx";
import { arcEdits, arcSource, oneRoot } from "../state.ts";
import { CycleExercise } from "./cycle-exercise.tsx";
import { editedWeights, PRESET, WEIGHTS, WeightTable } from "./weight-table.tsx";

const MOST_WORDS = 30;

const SOURCES = [
  ["example", "a small example with cycles"],
  ["parser", "the first-order parser, for any sentence"],
] as const;

const LEGEND = [
  { label: "on offer", colour: "var(--control-border)" },
  { label: "chosen", colour: "var(--blue)" },
  { label: "in a cycle, and ringed", colour: "var(--orange)" },
  { label: "given up", colour: "var(--muted)", dashes: "4 4" },
];

export function SpanningView() {
  return (
    <Step
      id="spanning-tree"
      title="Finding the best tree"
      explanation={
        <>
          A graph-based parser weighs every arc, and then needs the heaviest tree. In the{" "}
          <dfn>Chu-Liu-Edmonds</dfn> search each word takes its best head. Where that makes a cycle,
          the cycle contracts into one node and chooses again, and at the end it expands.
        </>
      }
    >
      <TurnToggle />
      <Select label="Weights from" {...bound(arcSource)} options={SOURCES} />
      {arcSource.value === "example" ? <Search {...PRESET} /> : <ParsedSentence />}
    </Step>
  );
}

function ParsedSentence() {
  const { traced, fields, pending } = useSentence("first-order parser", MOST_WORDS, (sentence) =>
    treefold.trace({ kind: "arc-weights", ...sentence }),
  );
  return (
    <>
      {fields}
      {traced ? <Search key={traced.words.join("\t")} {...traced} /> : pending}
    </>
  );
}

function Search({ words, trace: given }: { words: string[]; trace: TraceOf<"arc-weights"> }) {
  const { edits, edit, undo } = useEdits(arcEdits, [arcSource.value, words], WEIGHTS);
  const weights = useMemo(() => editedWeights(given.weights, edits), [given, edits]);
  const single_root = oneRoot.value ?? given.single_root;
  const { value, problem } = useAnswer(async () => {
    const trace = await treefold.trace({ kind: "spanning-tree", weights, single_root });
    return { ...trace, frames: narrate(words, weights, trace) };
  }, [weights, single_root]);
  const row = ["root", ...words];
  const draw = ({ arcs, rings, active }: SpanningFrame) => (
    <ArcRow
      file="spanning-tree"
      legend={LEGEND}
      label="The words and their arcs"
      twoSided
      words={row}
      looks={row.map((_, place) => (active.includes(place) ? "stacked active" : ""))}
      room={value?.arcs.map(([from, to]) => ({ from, to })) ?? []}
      focus={active[0] ?? rings.at(-1)?.places[0] ?? 0}
      {...{ arcs, rings }}
    />
  );
  const told = yourTurn.value ? undefined : value;
  return (
    <>
      {!value && <Pending problem={problem} waiting="Searching…" />}
      {told && <Player frames={told.frames}>{draw}</Player>}
      {value && !told && <CycleExercise words={words} trace={value} draw={draw} />}
      <WeightTable {...{ words, weights }} heads={told?.heads} onChange={edit} />
      <div class="controls">
        <Checkbox
          label="Only one word may hang from the root"
          checked={single_root}
          onChange={(checked) => (oneRoot.value = checked)}
        />
        <button type="button" class="small" onClick={undo}>
          Undo the edits
        </button>
      </div>
      {told && <Conclusion>{describeSearch(told, weights)}</Conclusion>}
    </>
  );
}

function describeSearch(
  { events, heads }: TraceOf<"spanning-tree">,
  weights: TraceOf<"arc-weights">["weights"],
): string {
  const cycles = events.filter(({ kind }) => kind === "contract").length;
  const twice = events.some(({ kind }) => kind === "restart") ? " in its two passes" : "";
  const denied = weights.filter((row, word) => {
    const taken = row[heads[word] ?? 0] ?? 0;
    return row.some((weight, head) => head !== word + 1 && (weight ?? -Infinity) > taken);
  });
  return `The search contracted ${count(cycles, "cycle")}${twice}, and ${denied.length} of ${count(heads.length, "word")} gave up a heavier arc for the sake of the tree.`;
}
