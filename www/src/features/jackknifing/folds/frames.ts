import type { TraceOf } from "treefold";
import { count, integer, score } from "../../../lib/format.ts";

export type Trace = TraceOf<"folds">;

export interface FoldsFrame {
  text: string;
  phase: "problem" | "cut" | "learn" | "tag" | "result";
  /** The round in question, from 0. */
  round?: number;
  /** How many parts have their new tags. */
  tagged: number;
}

/** More tiles than this would be too small to see. */
const MOST_TILES = 400;

/** The sentences that are drawn, part by part: all of them, or one in every `stride`. */
export function tilesOf({ rounds, mistakes }: Trace) {
  const stride = Math.ceil(mistakes.length / MOST_TILES);
  return { stride, parts: rounds.map(({ tag }) => tag.filter((_, rank) => rank % stride === 0)) };
}

/** `percent` is the p of linear jackknifing. */
export function narrate(trace: Trace, percent: number | undefined): FoldsFrame[] {
  const { rounds, mistakes, accuracy, seen_accuracy, test_accuracy } = trace;
  const [all, parts] = [integer(mistakes.length), rounds.length];
  const problem = `A tagger that learns from all ${all} sentences gets ${score(seen_accuracy)}% of their tags right, but ${score(test_accuracy)}% on new text. It remembers, so it cannot show a parser its real mistakes.`;
  const why = percent
    ? `, the fewest that leave ${percent}% outside each part to learn from`
    : ", and give each part a tagger that has never seen it";
  const frames: FoldsFrame[] = [
    { text: problem, phase: "problem", tagged: 0 },
    {
      text: `So shuffle the sentences and cut them into ${parts} parts${why}.`,
      phase: "cut",
      tagged: 0,
    },
  ];
  for (const [round, { train, tag, accuracy: right }] of rounds.entries()) {
    const number = round + 1;
    const rest = mistakes.length - tag.length;
    const source =
      train.length === rest
        ? `the other ${count(rest, "sentence")}`
        : `only ${train.length} of the other ${integer(rest)} sentences, drawn at random`;
    const learn = `Part ${number} is set aside. Tagger ${number} learns from ${source}.`;
    const tags = `Tagger ${number} tags the ${count(tag.length, "sentence")} of part ${number}, which it has never seen, and gets ${score(right)}% of the tags right.`;
    frames.push(
      { text: learn, phase: "learn", round, tagged: round },
      { text: tags, phase: "tag", round, tagged: number },
    );
  }
  const result = `Every sentence now has tags from a tagger that never saw it, ${score(accuracy)}% of them right. The parser trains on these tags with the true trees, and learns how far to trust a tag.`;
  return [...frames, { text: result, phase: "result", tagged: parts }];
}
