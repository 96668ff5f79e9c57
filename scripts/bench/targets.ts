import type { Effort, ParserName } from "treefold";

export interface Target {
  parser: Exclude<ParserName, "ensemble">;
  /** The system that it follows, with that one's mean UAS and Hungarian LAS on the same files. */
  original: { name: string; uas?: number; las: number };
  /** The least mean UAS, and the least UAS on single languages. */
  uas: { mean: number; hu?: number; id?: number };
  /** The least ratios to Parsito, in wasm. */
  training: number;
  unlabelledTraining?: number;
  parsing: number;
}

export const TARGETS: Target[] = [
  {
    parser: "first-order",
    original: { name: "MSTParser", uas: 66.4, las: 59.3 },
    uas: { mean: 68 },
    training: 400,
    parsing: 15,
  },
  {
    parser: "second-order",
    original: { name: "MATE", uas: 68.9, las: 61.5 },
    uas: { mean: 69, id: 79 },
    training: 250,
    unlabelledTraining: 450,
    parsing: 10,
  },
  {
    parser: "third-order",
    original: { name: "TurboParser", uas: 69.4, las: 61.8 },
    uas: { mean: 69.5 },
    training: 100,
    parsing: 4,
  },
  {
    parser: "greedy",
    original: { name: "MaltParser", uas: 65.1, las: 57.4 },
    uas: { mean: 66.5 },
    training: 500,
    parsing: 40,
  },
  {
    parser: "beam",
    original: { name: "Yara", las: 60 },
    uas: { mean: 68.5, hu: 73 },
    training: 100,
    parsing: 4,
  },
  {
    parser: "neural",
    original: { name: "Parsito", uas: 67.3, las: 60.8 },
    uas: { mean: 67.3 },
    training: 50,
    parsing: 8,
  },
];

export const MOST_MEGABYTES = { hu: 128, id: 384 };
/** The least ratio of Parsito's training to TnT's training and tagging. */
export const TAGGER_RATIO = 10_000;
/** The most that the paper's whole sweep may take on two workers, as a share of Parsito's training. */
export const SWEEP_SHARE = 0.1;
export const MOST_SECONDS = { findP: 2, projection: 10, quickEnsemble: 15 };
export const PAGE_LIMITS = { kilobytes: 1500, seconds: 5, taskMilliseconds: 100 };
export const TEXT_TARGETS = {
  least: { words: 99.4, sentences: 94, lemmas: 96, chineseWords: 80 },
  most: { lasLost: 1, training: 3, parsing: 1.5, shortSentence: 3, memory: 1.2 },
};

export interface EffortTarget {
  name: string;
  settings: { effort: Effort } | { parser: ParserName };
  las: number;
  /** The most of Parsito's training time, and the least ratio to its rate of parsing. */
  trainingShare: number;
  parsing: number;
  megabytes: number;
}

const effort = (name: Effort) => ({ name, settings: { effort: name } });
export const STANDARD = {
  ...effort("standard"),
  las: 77.2,
  trainingShare: 0.06,
  parsing: 4,
  megabytes: 6,
};
export const THOROUGH = {
  ...effort("thorough"),
  las: 78.7,
  trainingShare: 0.35,
  parsing: 1,
  megabytes: 12,
};
export const EFFORT_TARGETS: EffortTarget[] = [
  { ...effort("quick"), las: 74.5, trainingShare: 0.008, parsing: 10, megabytes: 2 },
  STANDARD,
  THOROUGH,
  {
    name: "joint",
    settings: { parser: "joint" },
    las: 76.8,
    trainingShare: 0.25,
    parsing: 2.5,
    megabytes: 4,
  },
];
export const EFFORT_LIMITS = { workerMegabytes: 256, calibrationError: 0.03, shareOfPeak: 0.5 };
