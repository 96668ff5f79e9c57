import type { TrainTags } from "treefold";

export const FOLDS = [2, 3, 5, 10, 20];
export const PERCENTAGES = [5, 20, 35, 50, 65, 80, 95];

/** The ways of tagging the training data that the page compares. */
export const TRAINING_TAGS: TrainTags[] = [
  "gold",
  ...FOLDS.map((folds) => `folds:${folds}` as const),
  ...PERCENTAGES.map((percent) => `linear:${percent}` as const),
];
