// What the charts and conclusions take from a profile.
import type { Profile } from "treefold";
import { count, integer, list, score } from "../../../lib/format.ts";

export type WordCounts = Profile["tags"][number];

export function sum<Key extends string>(rows: readonly Record<NoInfer<Key>, number>[], key: Key) {
  return rows.reduce((total, row) => total + row[key], 0);
}

export const percent = (part: number, whole: number) => (100 * part) / whole;

/** A share that is not nothing never reads as 0.0. */
export const percentText = (value: number) => (value > 0 && value < 0.05 ? "<0.1" : score(value));
const share = (part: number, whole: number) => `${percentText(percent(part, whole))}%`;

type Measure = Exclude<keyof WordCounts, "name">;

/** The tags or labels that have any of `measure`, those with most first. A blank is no name. */
export const ranked = (rows: readonly WordCounts[], measure: Measure) =>
  rows
    .filter((row) => row.name !== "_" && row[measure] > 0)
    .sort((a, b) => b[measure] - a[measure]);

export function describeSize({ roles, lengths, forms }: Profile): string {
  const size = `${count(sum(lengths, "sentences"), "sentence")} and ${count(sum(roles, "words"), "word")}`;
  return `The treebank has ${size}, in ${count(forms, "different form")}.`;
}

export function describeKinds(rows: readonly WordCounts[], noun: "tag" | "label"): string {
  const all = ranked(rows, "words");
  if (all.length === 0) return `No word has a ${noun}.`;
  const top = all.slice(0, 3);
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    top.map(({ name }) => name),
  );
  const covered = share(sum(top, "words"), sum(all, "words"));
  const words = sum(all, "words") < sum(rows, "words") ? `the words with a ${noun}` : "its words";
  return `The treebank uses ${count(all.length, noun)}, and ${covered} of ${words} have ${names}.`;
}

export function describeLengths({ lengths, roles }: Profile): string {
  const sentences = sum(lengths, "sentences");
  let passed = 0;
  const median = lengths.find((row) => (passed += row.sentences) * 2 >= sentences)?.length ?? 0;
  return (
    `A sentence has ${score(sum(roles, "words") / sentences)} words on average; half have at most ` +
    `${median}, and the longest has ${integer(lengths.at(-1)?.length ?? 0)}.`
  );
}

export function describeCrossing({ lengths, roles }: Profile): string {
  const [trees, arcs] = [sum(lengths, "trees"), sum(roles, "non_projective")];
  if (trees === 0) return "No sentence has a head for every word.";
  if (arcs === 0) return `None of the ${count(trees, "tree")} has a non-projective arc.`;
  const allArcs = lengths.reduce((total, row) => total + row.trees * row.length, 0);
  return (
    `${share(sum(lengths, "non_projective"), trees)} of the trees have a non-projective arc: ` +
    `${integer(arcs)} of ${count(allArcs, "arc")} in all (${share(arcs, allArcs)}).`
  );
}

export function describeUnknown({ roles }: Profile): string {
  const rates = roles
    .filter(({ held_out }) => held_out > 0)
    .map(({ name, unknown, held_out }) => `${share(unknown, held_out)} of the ${name} words`);
  if (rates.length === 0) return "There is no development or test data to compare with training.";
  return `${list(rates)} never occur in the training data.`;
}
