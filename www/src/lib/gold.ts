// The library gives 0 for a score that nothing has gold for. The page leaves such a score out.
import type { Annotation } from "treefold/dep-tree";
import { isBlank } from "../../../pkg/src/dep-tree/verdict.ts";

export const MEASURES = ["uas", "las", "sent_u", "sent_l"] as const;
export type Measure = (typeof MEASURES)[number];

/** Those that count something in these gold trees. Only a finished tree counts as a whole. */
export function measuresOf(trees: readonly Annotation[]): Measure[] {
  const heads = trees.map(({ heads }) => heads.map((head) => head !== undefined));
  const arcs = trees.map(({ heads, labels }) =>
    heads.map((head, word) => head !== undefined && !isBlank(labels?.[word])),
  );
  const hasGold = {
    uas: heads.some((words) => words.includes(true)),
    las: arcs.some((words) => words.includes(true)),
    sent_u: heads.some((words) => !words.includes(false)),
    sent_l: arcs.some((words) => !words.includes(false)),
  };
  return MEASURES.filter((measure) => hasGold[measure]);
}

/** Why some measures are not among these, if any is not. */
export function whyLeftOut(measures: readonly Measure[]): string[] {
  const noTrees = "No test sentence has a finished gold tree, so whole sentences are not scored.";
  const noLabelledTrees = "No test sentence has all its gold labels, so none is scored on them.";
  const labelled = measures.includes("las");
  const reasons = labelled ? [] : [NO_LABELS];
  if (!measures.includes("sent_u")) return [...reasons, noTrees];
  return labelled && !measures.includes("sent_l") ? [noLabelledTrees] : reasons;
}

export const NO_LABELS = "No test word has a gold label, so there is no LAS.";
export const NO_TAGS =
  "No test word has a gold tag in the column that the tagger learnt, so tags are not scored.";
