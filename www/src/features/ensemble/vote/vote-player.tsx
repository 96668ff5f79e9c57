import { useMemo } from "preact/hooks";
import { count, list } from "../../../lib/format.ts";
import { ArcRow } from "../../../lib/step-through/arc-row.tsx";
import { Bars } from "../../../lib/step-through/bars.tsx";
import { Player } from "../../../lib/step-through/player.tsx";
import { Conclusion } from "../../../lib/step.tsx";
import { nameOf } from "../../../lib/text/word-names.ts";
import { yourTurn } from "../../../state/traces/sentence.ts";
import {
  candidates,
  heaviestFirst,
  narrate,
  type TracedVote,
  type VoteFrame,
  weighs,
} from "./frames.ts";
import { VoteExercise } from "./vote-exercise.tsx";

const LEGEND = [
  { label: "proposed or leading, and thick for the word in question", colour: "var(--blue)" },
  { label: "a lighter rival", colour: "var(--control-border)" },
];

const EXERCISE_LEGEND = [
  { label: "agreed by all, and thick for the word in question", colour: "var(--blue)" },
  { label: "disputed", colour: "var(--control-border)" },
];

interface Props {
  vote: TracedVote;
  gold?: readonly number[];
  glosses?: readonly string[];
}

export function VotePlayer({ vote, gold, glosses }: Props) {
  const frames = useMemo(() => narrate(vote), [vote]);
  const row = ["root", ...vote.words];
  const draw = ({ arcs, rings, active }: VoteFrame) => (
    <ArcRow
      label="The words and their arcs"
      file="vote"
      legend={yourTurn.value ? EXERCISE_LEGEND : LEGEND}
      twoSided
      notes={glosses && ["", ...glosses]}
      words={row}
      looks={row.map((_, place) => (active.includes(place) ? "stacked active" : ""))}
      room={vote.trace.arcs.map(([from, to]) => ({ from, to }))}
      focus={active[0] ?? rings.at(-1)?.places[0] ?? 0}
      {...{ arcs, rings }}
    />
  );
  if (yourTurn.value) return <VoteExercise vote={vote} draw={draw} />;
  return (
    <>
      <Player key={row.join("\t")} frames={frames}>
        {(frame) => (
          <>
            {draw(frame)}
            <div class="evidence tally">{frame.tally && <Bars {...frame.tally} />}</div>
          </>
        )}
      </Player>
      <Conclusion>{describeClosestVote(vote, gold)}</Conclusion>
    </>
  );
}

export function describeClosestVote(
  { words, trace }: TracedVote,
  gold?: readonly number[],
): string {
  const contests = trace.heads.flatMap((head, index) => {
    const all = heaviestFirst(candidates(trace, index + 1));
    const winner = all.find((candidate) => candidate.head === head);
    const rival = all.find((candidate) => candidate !== winner);
    return winner && rival ? [{ word: index + 1, winner, rival }] : [];
  });
  const lead = ({ winner, rival }: (typeof contests)[number]) => winner.weight - rival.weight;
  const [closest] = contests.toSorted((a, b) => Math.abs(lead(a)) - Math.abs(lead(b)));
  if (!closest) return "Every word has only one head on offer, so the weights decide nothing.";

  const { word, winner, rival } = closest;
  const roots = trace.heads.filter((head) => head === 0).length;
  const right = trace.heads.filter((head, index) => head === gold?.[index]).length;
  const upset = lead(closest) < 0 ? ", for the sake of the tree" : "";
  const reason = lead(closest) === 0 ? ", a tie" : upset;
  const facts = [
    ...(roots > 1 ? [count(roots, "root")] : []),
    ...(gold ? [`${right} of ${words.length} heads right`] : []),
  ];
  const tree = facts.length > 0 ? `; the tree has ${list(facts)}` : "";
  return `The closest of ${count(contests.length, "contest")} is for ${nameOf(words, word)}, which goes to ${nameOf(words, winner.head)} with ${weighs(winner.weight)} against ${weighs(rival.weight)} for ${nameOf(words, rival.head)}${reason}${tree}.`;
}
