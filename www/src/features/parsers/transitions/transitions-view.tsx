import { useMemo } from "preact/hooks";
import type { TraceOf } from "treefold";
import { count } from "../../../lib/format.ts";
import { ArcRow, type RowArc } from "../../../lib/step-through/arc-row.tsx";
import { type Bar, Bars } from "../../../lib/step-through/bars.tsx";
import { Player } from "../../../lib/step-through/player.tsx";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { amount } from "../../../lib/text/word-names.ts";
import { treefold } from "../../../lib/workers.ts";
import { yourTurn } from "../../../state/traces/sentence.ts";
import { useSentence } from "../../../state/traces/use-sentence.tsx";
import { TurnToggle } from "../../../state/traces/your-turn.tsx";
import { TreeViewer } from "../../tree-viewer/index.ts";
import { leadOf, MOVE_NAMES, narrate, type TransitionFrame } from "./frames.ts";
import { MoveExercise } from "./move-exercise.tsx";
import { lookOf, Track } from "./track.tsx";

const MOST_WORDS = 80;

const LEGEND = [
  { label: "from a head to its dependent", colour: "var(--blue)" },
  { label: "on the stack", colour: "var(--blue-pale)", area: true },
  { label: "done with", colour: "var(--control-border)", dashes: "3 3" },
];

export function TransitionsView() {
  const { traced, fields, pending } = useSentence("greedy parser", MOST_WORDS, (sentence) =>
    treefold.trace({ kind: "transitions", ...sentence }),
  );
  const Shown = yourTurn.value ? MoveExercise : Derivation;
  return (
    <Step
      id="transitions"
      title="Parsing move by move"
      explanation={
        <>
          The greedy parser reads a sentence once. Unread words wait in a <dfn>buffer</dfn>, and
          words that may yet get an arc wait on a <dfn>stack</dfn>. A classifier scores four moves,
          and the parser makes the best and never takes it back.
        </>
      }
    >
      <TurnToggle />
      {fields}
      {traced ? (
        <Shown key={[...traced.words, traced.gold ?? traced.trace.heads].join("\t")} {...traced} />
      ) : (
        pending
      )}
    </Step>
  );
}

function Derivation({ words, trace }: { words: string[]; trace: TraceOf<"transitions"> }) {
  const frames = useMemo(() => narrate(words, trace), [trace]);
  const { moves, upos, heads, labels } = trace;
  const row = [...words, "root"];
  const placeOf = (position: number) => (position || row.length) - 1;
  const ends = ([head, dependent]: [number, number]) => ({
    from: placeOf(head),
    to: placeOf(dependent),
  });
  const largest = Math.max(
    1,
    ...moves.flatMap(({ scores }) => scores.map(([, score]) => Math.abs(score))),
  );
  const leads = moves.flatMap((move) => leadOf(move)?.lead ?? []);
  return (
    <>
      <Player frames={frames}>
        {(frame) =>
          frame.finished ? (
            <TreeViewer sentence={{ forms: words, tree: { heads, labels, upos } }} />
          ) : (
            <>
              <ArcRow
                label="The arcs so far"
                file="transitions"
                legend={LEGEND}
                words={row}
                notes={upos}
                looks={row.map((_, place) => lookOf(frame, (place + 1) % row.length))}
                arcs={frame.arcs.map((arc): RowArc => {
                  return { ...ends(arc), look: arc === frame.move?.arc ? "fresh" : "held" };
                })}
                room={frames.at(-1)?.arcs.map(ends) ?? []}
                focus={placeOf(frame.buffer[0] ?? 0)}
              />
              <Track words={words} frame={frame} />
              <Bars title="The moves and their scores" bars={barsOf(frame, largest)} />
            </>
          )
        }
      </Player>
      <Conclusion>
        The parser made {count(moves.length, "move")}, of which {leads.length} had a rival
        {leads.length > 0 && `, and won its closest call by ${amount(Math.min(...leads), 1)}`}.
      </Conclusion>
    </>
  );
}

/** Scores run both ways from the middle. */
function barsOf({ move }: TransitionFrame, largest: number): Bar[] {
  return Object.entries(MOVE_NAMES).map(([each, name]) => {
    const score = move?.scores.find(([scored]) => scored === each)?.[1];
    const chosen = each === move?.chosen;
    const unscored = chosen ? "forced" : "not valid";
    const text = score === undefined ? unscored : amount(score, 1);
    return {
      name,
      from: 0.5,
      to: 0.5 + (score ?? 0) / largest / 2,
      text: move ? text : "",
      chosen,
    };
  });
}
