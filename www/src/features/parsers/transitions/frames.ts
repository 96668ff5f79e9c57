import type { TraceOf } from "treefold";
import { count } from "../../../lib/format.ts";
import { amount, nameOf } from "../../../lib/text/word-names.ts";

type Trace = TraceOf<"transitions">;
type Transition = Trace["moves"][number];
export type Move = Transition["chosen"];

export const MOVE_NAMES: Record<Move, string> = {
  shift: "Shift",
  reduce: "Reduce",
  left: "Left arc",
  right: "Right arc",
};

export interface TransitionFrame extends Pick<Transition, "stack" | "buffer"> {
  text: string;
  /** As head and dependent, in the order made. */
  arcs: [number, number][];
  /** The move in question, and whether the picture shows it made. */
  move?: Transition;
  made: boolean;
  finished?: boolean;
}

const DONE = { stack: [], buffer: [0] };

/** Each move takes two frames, its choice and its effect. A forced one has only the second. */
export function narrate(words: readonly string[], { moves, heads }: Trace): TransitionFrame[] {
  const opening =
    "The words wait in the buffer, with the root last, and the stack is empty. Each move concerns the top of the stack and the front of the buffer.";
  const frames: TransitionFrame[] = [
    { ...(moves[0] ?? DONE), text: opening, arcs: [], made: false },
  ];
  let arcs: TransitionFrame["arcs"] = [];
  for (const [index, move] of moves.entries()) {
    const after = moves[index + 1] ?? DONE;
    if (move.scores.length > 0) {
      frames.push({ ...move, text: choiceText(words, move), arcs, move, made: false });
    }
    if (move.arc) arcs = [...arcs, move.arc];
    frames.push({ ...after, text: effectText(words, move, after), arcs, move, made: true });
  }
  const lowered = arcs.filter(([head, dependent]) => heads[dependent - 1] !== head).length;
  const crossing =
    lowered > 0 ? `, and moves ${count(lowered, "arc")} that should cross others` : "";
  const text = `Every word has a head. A second classifier now labels the arcs${crossing}.`;
  return [...frames, { ...DONE, text, arcs, made: false, finished: true }];
}

/** How far the chosen move is ahead by the scores as shown, and of which. */
export function leadOf({ scores }: Transition) {
  const [best, second] = scores.toSorted((a, b) => b[1] - a[1]);
  const shown = ([, score]: Transition["scores"][number]) => Number(score.toFixed(1));
  return best && second && { lead: shown(best) - shown(second), rival: MOVE_NAMES[second[0]] };
}

function choiceText(words: readonly string[], move: Transition): string {
  const [top, front] = [move.stack, move.buffer].map(([word = 0]) => nameOf(words, word));
  const { lead = 0, rival = "" } = leadOf(move) ?? {};
  return `With ${top ?? ""} on top and ${front ?? ""} in front, ${MOVE_NAMES[move.chosen]} scores highest, ${amount(lead, 1)} ahead of ${rival}.`;
}

function effectText(
  words: readonly string[],
  move: Transition,
  after: Pick<Transition, "stack" | "buffer">,
) {
  const [top = "", front = ""] = [move.stack, move.buffer].map(([word = 0]) => nameOf(words, word));
  const stays = after.stack.includes(move.buffer[0] ?? 0);
  const effect = {
    shift: `${front} goes on the stack, to wait for its head`,
    reduce: `${top} has its head, and leaves the stack`,
    left: `${top} takes ${front} as its head, and leaves the stack`,
    right: `${front} takes ${top} as its head, and ${stays ? "goes on the stack" : "is done"}`,
  }[move.chosen];
  const pops = move.chosen === "left" || move.chosen === "reduce";
  const back = pops && stays ? ` Only ${front} is left, and it goes back on the stack.` : "";
  const [next = 0] = after.buffer;
  const returned = next !== 0 && (move.stack.includes(next) || (move.chosen === "shift" && !stays));
  const again = returned
    ? ` A tree has one root, so ${nameOf(words, next)} returns to the buffer.`
    : "";
  return `${MOVE_NAMES[move.chosen]}${move.scores.length > 0 ? "" : ", the only valid move"}: ${effect}.${again}${back}`;
}
