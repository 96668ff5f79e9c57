import { useState } from "preact/hooks";
import type { TraceOf } from "treefold";
import { entriesOf } from "../../../lib/collections.ts";
import { count, list } from "../../../lib/format.ts";
import { ArcRow, type RowArc } from "../../../lib/step-through/arc-row.tsx";
import { type Choice, Choices, Turn, type Verdict } from "../../../lib/step-through/quiz.tsx";
import { Conclusion } from "../../../lib/step.tsx";
import { nameOf } from "../../../lib/text/word-names.ts";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { type Move, MOVE_NAMES } from "./frames.ts";
import { lookOf, Track } from "./track.tsx";

type Judged = TraceOf<"oracle">;

const LEGEND = [
  { label: "to be made", colour: "var(--control-border)" },
  { label: "made", colour: "var(--blue)" },
  { label: "on the stack", colour: "var(--blue-pale)", area: true },
];

interface Props {
  words: string[];
  /** The treebank's tree, if it has one for these words. */
  gold: number[] | undefined;
  trace: TraceOf<"transitions">;
}

/** The student makes the moves, and the dynamic oracle lets only the free ones through. */
export function MoveExercise({ words, gold, trace }: Props) {
  const heads = gold ?? trace.heads;
  const [moves, setMoves] = useState<Move[]>([]);
  const [verdict, setVerdict] = useState<Verdict>();
  /** The numbers of the moves that took more than one try. */
  const [missed, setMissed] = useState<ReadonlySet<number>>(new Set());
  const { value, problem, pending } = useAnswer(
    () => treefold.trace({ kind: "oracle", heads, moves }),
    [heads, moves],
  );
  if (!value) return <Pending problem={problem} waiting="Asking the oracle…" />;

  function choose(choice: Choice & { move: Move }): void {
    if (pending) return;
    setVerdict(choice);
    if (choice.isRight) setMoves([...moves, choice.move]);
    else setMissed(new Set(missed).add(moves.length));
  }
  function restart(): void {
    setMoves([]);
    setVerdict(undefined);
    setMissed(new Set());
  }
  const isDone = value.valid.length === 0;
  const choices = entriesOf(MOVE_NAMES).map(([move, text]) => ({
    ...{ move, text },
    ...judge(words, value, move),
  }));
  const whose = gold ? "the treebank’s tree" : "the parser’s own tree";
  const lifted = value.target.some((head, word) => head !== heads[word]);
  const task = `Build ${whose}${lifted ? ", in which crossing arcs have been lifted" : ""}.`;
  return (
    <div class="exercise" aria-busy={pending}>
      <Turn
        prompt={isDone ? "Every word has its head." : `${task} Which move loses none of its arcs?`}
        number={moves.length + 1}
        picture={<Picture words={words} upos={trace.upos} judged={value} />}
        verdict={verdict}
      >
        {!isDone && <Choices choices={choices} onChoose={choose} />}
      </Turn>
      <div class="controls">
        <button type="button" onClick={restart}>
          Start again
        </button>
        <p class="note">
          {moves.length} of {count(2 * words.length, "move")} made
        </p>
      </div>
      {isDone && !pending && (
        <Conclusion>
          You found {moves.length - missed.size} of {count(moves.length, "move")} at the first try.
        </Conclusion>
      )}
    </div>
  );
}

function judge(words: readonly string[], { stack, buffer, valid }: Judged, move: Move): Verdict {
  const name = (word = 0) => nameOf(words, word);
  const [top, front] = [name(stack[0]), name(buffer[0])];
  const judged = valid.find((each) => each.name === move);
  if (!judged) {
    const why = {
      shift: "only the root is left in the buffer",
      reduce: `${top} has no head yet, and could never get one`,
      left: `${top} has a head already`,
      right: "the root takes no head",
    }[move];
    const reason = move !== "shift" && stack.length === 0 ? "the stack is empty" : why;
    return { isRight: false, reason: `${MOVE_NAMES[move]} is not valid here: ${reason}.` };
  }
  if (judged.cost > 0) {
    const effect = {
      shift: `put ${front} on top of ${top} with no arc between them`,
      reduce: `take ${top} off the stack for good`,
      left: `make ${front} the head of ${top}, and take ${top} off the stack`,
      right: `make ${top} the head of ${front}, and put ${front} on the stack`,
    }[move];
    const lost = judged.lost.map(([head, word]) => `from ${name(head)} to ${name(word)}`);
    const arcs = `${lost.length === 1 ? "arc" : "arcs"} ${list(lost)}`;
    return {
      isRight: false,
      reason: `${MOVE_NAMES[move]} would ${effect}. That loses the ${arcs}.`,
    };
  }
  const others = valid.filter((each) => each !== judged && each.cost === 0);
  const also = others.map((each) => ` ${MOVE_NAMES[each.name]} would have done as well.`);
  return { isRight: true, reason: `${MOVE_NAMES[move]} loses no arc.${also.join("")}` };
}

function Picture({ words, upos, judged }: { words: string[]; upos: string[]; judged: Judged }) {
  const row = [...words, "root"];
  const placeOf = (position: number) => (position || row.length) - 1;
  const arcs = judged.target.map((head, word): RowArc => {
    const isMade = judged.arcs.some(([, dependent]) => dependent === word + 1);
    return { from: placeOf(head), to: word, look: isMade ? "held" : "offered" };
  });
  return (
    <>
      <ArcRow
        label="The tree to build"
        file="transitions"
        legend={LEGEND}
        words={row}
        notes={upos}
        looks={row.map((_, place) => lookOf(judged, (place + 1) % row.length))}
        arcs={arcs}
        room={arcs}
        focus={placeOf(judged.buffer[0] ?? 0)}
      />
      <Track words={words} frame={judged} />
    </>
  );
}
