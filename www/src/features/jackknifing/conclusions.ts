import type { SweepSummary } from "treefold";
import { best } from "../../lib/collections.ts";
import { capitalised, count, gap, margin, score, signedGain } from "../../lib/format.ts";
import { nameOfTags } from "../../lib/train-tags.ts";
import {
  type Difference,
  meanOf,
  pickOf,
  type Selection,
  selectionOf,
  TEST_TAGS,
  type TestTags,
} from "./summary.ts";

const UPPER_BOUNDS = ["folds-upper-bound", "linear-upper-bound"] as const;
const ON_DEV = ["folds-on-dev", "linear-on-dev"] as const;

export const verdict = ({ within_noise }: Difference) => (within_noise ? "within noise" : "clear");

const gain = (uas: number, difference: Difference | undefined, over: string) =>
  difference ? [`${signedGain(uas, difference.uas)} against ${over} (${verdict(difference)})`] : [];

const pointsOf = (selection: Selection | undefined, rules: typeof UPPER_BOUNDS | typeof ON_DEV) =>
  rules.flatMap((rule) => pickOf(selection, rule)?.point ?? []);

/** What jackknifing gains on one source of test tags. */
export function describeCurve(summary: SweepSummary, testTags: TestTags): string {
  const [treebank, ...others] = summary.treebanks;
  if (!treebank || others.length > 0) return describeMeans(summary, testTags);

  const leader = best(pointsOf(selectionOf(treebank, testTags), UPPER_BOUNDS), ({ uas }) => uas);
  if (!leader) return "There is no result for an n or a p.";
  const gains = [
    ...gain(leader.uas, leader.over_gold, "gold tags"),
    ...gain(leader.uas, leader.over_ten_fold, "ten-fold"),
  ];
  return (
    `The best jackknifing, ` +
    `${nameOfTags(leader.train_tags)}, gives ${score(leader.uas)}% UAS` +
    (leader.runs === 1 ? " in a single run" : "") +
    `${gains.length > 0 ? ": " : ""}${gains.join(" and ")}.`
  );
}

function describeMeans(summary: SweepSummary, testTags: TestTags): string {
  const [linear, folds, gold] = (["linear-upper-bound", "folds-upper-bound", "gold"] as const).map(
    (rule) => meanOf(summary, testTags, rule),
  );
  const leader = linear ?? folds;
  if (!leader) return "There is no result for an n or a p.";
  // A mean over fewer treebanks cannot be compared.
  const rivals = [
    { name: "gold tags", mean: gold },
    { name: "the best n", mean: linear && folds },
  ].flatMap(({ name, mean }) =>
    mean?.treebanks === leader.treebanks ? [`${margin(leader.uas, mean.uas)} ${name}`] : [],
  );
  return (
    `Over ${count(leader.treebanks, "treebank")}, the best ${linear ? "p" : "n"} gives a mean of ` +
    `${score(leader.uas)}% UAS${rivals.length > 0 ? ", " : ""}${rivals.join(" and ")}.`
  );
}

/** What always using ten folds costs, on each source of test tags that new text can have. */
export function describeTenFold(summary: SweepSummary, tags: readonly TestTags[]): string {
  const losses = tags.flatMap((testTags) => {
    const bounds = UPPER_BOUNDS.flatMap((rule) => meanOf(summary, testTags, rule) ?? []);
    const leader = best(bounds, ({ over_ten_fold = -Infinity }) => over_ten_fold);
    if (testTags === "gold" || leader?.over_ten_fold === undefined) return [];
    const rival = leader.rule === "folds-upper-bound" ? "the best n" : "the best p";
    const points = gap(leader.uas, leader.uas - leader.over_ten_fold);
    const loss = points > 0 ? `${score(points)} points to ${rival}` : "nothing";
    return [`${loss} on ${TEST_TAGS[testTags].name} tags`];
  });
  if (losses.length === 0) return "There is no ten-fold result to compare with.";
  const onAverage = summary.treebanks.length > 1 ? "on average " : "";
  return capitalised(`${onAverage}ten-fold loses ${losses.join(", and ")}.`);
}

/** How much of the upper bound is left when the setting is chosen without the test data. */
export function describeSelection(selection: Selection): string {
  const bound = best(pointsOf(selection, UPPER_BOUNDS), ({ uas }) => uas);
  const onDev = best(pointsOf(selection, ON_DEV), ({ dev_uas = 0 }) => dev_uas);
  if (!bound) return "There is no result for an n or a p.";
  if (!onDev) return `Without dev scores there is only the upper bound, ${score(bound.uas)}% UAS.`;
  return (
    `The dev data chooses ${nameOfTags(onDev.train_tags)}, which gives ${score(onDev.uas)}% ` +
    `UAS on the test data, ${margin(onDev.uas, bound.uas)} the upper bound.`
  );
}

const TAGGERS = [
  ["pred", "a fully trained TnT tagger"],
  ["proj", "a PROJ tagger"],
  ["simulated", "a poor tagger"],
] as const;

/** What jackknifing gains over gold tags on a lone treebank. Dev data picks the n or the p. */
export function gainsOf({ treebanks: [treebank, ...others] }: SweepSummary) {
  if (!treebank || others.length > 0) return [];
  return TAGGERS.flatMap(([tags, tagger]) => {
    const selection = selectionOf(treebank, tags);
    const picks = (["folds-on-dev", "linear-on-dev"] as const).flatMap(
      (rule) => pickOf(selection, rule)?.point ?? [],
    );
    const point = best(picks, ({ dev_uas = 0 }) => dev_uas);
    if (!selection || !point?.over_gold) return [];
    return [{ tagger, accuracy: selection.tagging_accuracy, point, difference: point.over_gold }];
  });
}

export type Gain = ReturnType<typeof gainsOf>[number];

/** The sweep's main finding, for a reader who knows none of its terms. */
export function describeGains(summary: SweepSummary): string {
  const gain = gainsOf(summary).at(-1);
  if (!gain) return "";
  const { tagger, accuracy, point, difference } = gain;
  return (
    `When ${tagger} gets ${score(accuracy)}% of new words right, a parser trained on perfect tags ` +
    `finds ${score(point.uas - difference.uas)}% of their heads, and one trained on jackknifed tags ` +
    `(${nameOfTags(point.train_tags)}, chosen on dev data) finds ${score(point.uas)}%: ` +
    `${signedGain(point.uas, difference.uas)} points${difference.within_noise ? ", which is within noise" : ""}.`
  );
}
