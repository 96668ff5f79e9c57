import type { SweepSummary } from "treefold";
import { best } from "../ui/best.ts";
import { score, signedGain } from "../ui/format.ts";
import { nameOfTags } from "../ui/tag-names.ts";
import { pickOf, selectionOf } from "./terms.ts";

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
export function readGains(summary: SweepSummary): string {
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
