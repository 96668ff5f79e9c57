// The aspects that show UAS and LAS for groups of words.
import type { ErrorAnalysis } from "treefold";
import { integer, interval, margin, score } from "../../../lib/format.ts";
import { type Aspect, type Group, hasLas, most } from "./aspect.ts";
import { type Bar, barsFigure } from "./bars-figure.ts";

interface Words {
  axis: string;
  title: (name: string) => string;
  explanation: string;
  conclusion: string;
}

function accuracy(
  groups: readonly Group[],
  { axis, title, explanation, conclusion }: Words,
): Aspect {
  const bars = groups.map((group, row): Bar => ({
    ...group,
    title: title(group.name),
    row,
    column: 0,
  }));
  const lasColumns = groups.some(hasLas) ? ["LAS", "LAS interval"] : [];
  const lasCells = (group: Group) =>
    hasLas(group) ? [score(group.las), interval(group.las_interval)] : lasColumns.map(() => "–");
  return {
    explanation,
    conclusion,
    items: bars,
    worst: most(bars, ({ wrong }) => wrong.length),
    figure: (picking) => barsFigure(bars, axis, picking),
    table: {
      caption: `Scores on the test data by ${axis.toLowerCase()}, in percent, with 95% intervals`,
      columns: [axis, "Words", "UAS", "UAS interval", ...lasColumns],
      rows: groups.map((group) => [
        ...[group.name, integer(group.words.length)],
        ...[score(group.uas), interval(group.uas_interval), ...lasCells(group)],
      ]),
    },
  };
}

function byName(groups: readonly Group[], overall: Group, kind: "tag" | "label"): Aspect {
  const worst = most(groups, ({ wrong }) => wrong.length);
  const share = (of: "words" | "wrong") =>
    score((100 * (worst?.[of].length ?? 0)) / overall[of].length);
  return accuracy(
    groups.toSorted((a, b) => b.words.length - a.words.length),
    {
      axis: `Gold ${kind}`,
      title: (name) => `Words whose gold ${kind} is ${name}`,
      explanation: `Each word counts under its ${kind} in the treebank, and the commonest come first. Rare ones have wide intervals.`,
      conclusion: worst?.wrong.length
        ? `The ${kind} ${worst.name} has the most errors: ${share("wrong")}% of all wrong arcs, on ${share("words")}% of the words.`
        : "No word of these groups has a wrong arc.",
    },
  );
}

export const byTag = ({ by_tag, overall }: ErrorAnalysis) => byName(by_tag, overall, "tag");
export const byLabel = ({ by_label, overall }: ErrorAnalysis) => byName(by_label, overall, "label");

/** Sets one group against another, and says so if their intervals leave the gap in doubt. */
function contrast(
  base: Group | undefined,
  other: Group | undefined,
  name: (group: Group) => string,
) {
  if (!base) return "There are no such words to compare.";
  if (!other || other === base) return `UAS is ${score(base.uas)}% for ${name(base)}.`;
  const [[low, high], [otherLow, otherHigh]] = [base.uas_interval, other.uas_interval];
  const doubt = otherLow <= high && low <= otherHigh ? ", though the intervals overlap" : "";
  return `UAS is ${score(other.uas)}% for ${name(other)}, ${margin(other.uas, base.uas)} the ${score(base.uas)}% for ${name(base)}${doubt}.`;
}

export function byArcLength({ by_arc_length }: ErrorAnalysis): Aspect {
  const arcs = by_arc_length.filter(({ name }) => name !== "root");
  return accuracy(by_arc_length, {
    axis: "Arc length",
    title: (name) => (name === "root" ? "Gold roots" : `Words whose gold arc has length ${name}`),
    explanation: "An arc’s length is how many words away the gold head stands: 1 for a neighbour.",
    conclusion: contrast(arcs.at(0), arcs.at(-1), ({ name }) => `arcs of length ${name}`),
  });
}

export function bySentenceLength({ by_sentence_length: groups }: ErrorAnalysis): Aspect {
  return accuracy(groups, {
    axis: "Sentence length",
    title: (name) => `Words in sentences of ${name} words`,
    explanation:
      "A longer sentence offers each word more heads to choose from. Length is in words.",
    conclusion: contrast(groups.at(0), groups.at(-1), ({ name }) => `sentences of ${name} words`),
  });
}

/** For each group: where its wrong tags are, and what its words are. */
const TAGGINGS: Record<string, [place: string, words: string]> = {
  "both right": ["neither", "rightly tagged words with a rightly tagged head"],
  "word wrong": ["the word", "words whose own tag alone is wrong"],
  "head wrong": ["its head", "words whose head’s tag alone is wrong"],
  "both wrong": ["both", "wrongly tagged words with a wrongly tagged head"],
};

export function byTagging({ by_tagging }: ErrorAnalysis): Aspect {
  const groups = by_tagging.map((group) => ({ ...group, name: TAGGINGS[group.name]?.[0] ?? "" }));
  const words = (name: string) =>
    Object.values(TAGGINGS).find(([place]) => place === name)?.[1] ?? "";
  const [right, ...mistagged] = groups;
  return accuracy(groups, {
    axis: "Place of the wrong tag",
    title: (name) => words(name).replace(/^./, (first) => first.toUpperCase()),
    explanation:
      "The parser sees the tagger’s tags, so a wrong tag can mislead it about a word and about that word’s dependents. " +
      "Words that are hard to tag are often hard to attach as well, so the gap is not all the tagger’s doing.",
    conclusion: contrast(right, mistagged.at(0), ({ name }) => words(name)),
  });
}
