import type { TrainTags } from "../../pkg/src/types.ts";

/** Jackknifing settings. Each sweep adds gold tags and its treebank's poor tags. */
export interface Grid {
  folds: number[];
  percentages: number[];
  runs: number;
}

/** How much is run. */
export interface Plan {
  parser: string;
  /** The parser that checks the findings. */
  checkParser: string;
  /** For the treebanks that are small enough. */
  fullGrid: Grid;
  reducedGrid: Grid;
  checkGrid: Grid;
  /** The networks that are trained on gold and on ten-fold tags, and how often. */
  networks: { parsers: string[]; runs: number };
  /** How many of the parallel treebanks transfer among themselves. */
  parallelLanguages: number;
}

const range = (first: number, last: number, step: number) =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);

/** Sized for about a quarter of an hour on two cores. */
export const FULL_PLAN: Plan = {
  parser: "second-order",
  checkParser: "beam",
  fullGrid: { folds: range(2, 20, 1), percentages: [1, ...range(5, 95, 5)], runs: 5 },
  reducedGrid: { folds: [2, 5, 10], percentages: [1, 5, 20, 95], runs: 3 },
  checkGrid: { folds: [2, 10], percentages: [5, 95], runs: 2 },
  networks: { parsers: ["neural", "joint"], runs: 2 },
  parallelLanguages: Infinity,
};

const TINY_GRID = { folds: [10], percentages: [5], runs: 1 };

export const SMOKE_PLAN: Plan = {
  parser: "greedy",
  checkParser: "greedy",
  fullGrid: { folds: [2, 10], percentages: [5, 95], runs: 2 },
  reducedGrid: TINY_GRID,
  checkGrid: TINY_GRID,
  networks: { parsers: ["neural"], runs: 1 },
  parallelLanguages: 3,
};

/** The size of the simulated tagger's training data, in sentences. */
export const HANDFUL = 10;

export function tagsOf({ folds, percentages }: Grid): TrainTags[] {
  return [
    ...folds.map((count) => `folds:${count}` as const),
    ...percentages.map((percent) => `linear:${percent}` as const),
  ];
}
