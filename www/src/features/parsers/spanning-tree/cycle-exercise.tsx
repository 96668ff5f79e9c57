import type { ComponentChildren } from "preact";
import type { TraceOf } from "treefold";
import type { RowArc } from "../../../lib/step-through/arc-row.tsx";
import { type Choice, type Question, Quiz } from "../../../lib/step-through/quiz.tsx";
import type { SpanningFrame } from "../../../lib/step-through/spanning-frames.ts";
import { amount, nameOf } from "../../../lib/text/word-names.ts";

type Trace = TraceOf<"spanning-tree">;
type WayIn = Trace["ways_in"][number][number];

/** A long sentence has too many ways into a cycle to compare by hand. */
const MOST_CHOICES = 6;

interface Props {
  words: readonly string[];
  trace: Trace & { frames: SpanningFrame[] };
  draw: (frame: SpanningFrame) => ComponentChildren;
}

/** For each cycle that the search contracts, the student picks the arc that is to enter it. */
export function CycleExercise({ words, trace, draw }: Props) {
  const contractions = trace.frames.flatMap((frame) => (frame.contraction ? [frame] : []));
  const questions = contractions.map((frame, index): Question => {
    const { cycle = "", shunsRoot = false } = frame.contraction ?? {};
    const all = (trace.ways_in[index] ?? []).toSorted((a, b) => b.weight - a.weight);
    const best = all.find(({ is_best }) => is_best);
    const ways = all
      .filter((way, rank) => way === best || rank < MOST_CHOICES)
      .sort((a, b) => a.dependent - b.dependent || a.head - b.head);
    const offered = ways.map(({ head, dependent, weight }): RowArc => {
      return { from: head, to: dependent, look: "offered", label: amount(weight) };
    });
    const rule = shunsRoot
      ? " The first pass gave several roots, so in this one the root is the last resort."
      : "";
    return {
      prompt: `Which arc should enter ${cycle} from outside, and so break it?${rule}`,
      picture: draw({ ...frame, arcs: [...frame.arcs, ...offered] }),
      answer: ways.map((way) => choiceOf(words, way, shunsRoot)),
    };
  });
  const none = "The heaviest arcs form no cycle here. Change a weight, or take another sentence.";
  return <Quiz key={JSON.stringify(trace.ways_in)} questions={questions} none={none} />;
}

function choiceOf(words: readonly string[], way: WayIn, shunsRoot: boolean): Choice {
  const { head, dependent, weight, replaces, is_best } = way;
  const [from, to] = [nameOf(words, head), nameOf(words, dependent)];
  const sum = `It weighs ${amount(weight)}, and entering at ${to} gives up ${amount(replaces)}, which makes ${amount(weight - replaces)}.`;
  const fault =
    shunsRoot && head === 0
      ? "In this pass the root is taken only if no word offers a way in."
      : `${sum} Another arc comes out higher.`;
  return {
    text: `${from} to ${to}: ${amount(weight)}`,
    isRight: is_best,
    reason: is_best ? `${sum} No other arc that is allowed comes out higher.` : fault,
  };
}
