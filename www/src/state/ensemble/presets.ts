import type { ParserName, TrainTags } from "treefold";

export const MEMBERS = [
  "first-order",
  "second-order",
  "third-order",
  "greedy",
  "beam",
  "neural",
] as const satisfies ParserName[];

export interface Preset {
  members: readonly ParserName[];
  folds: number;
  tags: TrainTags;
}

/** `full` is what the library and the command line do by default. */
export const PRESETS = {
  quick: { members: ["first-order", "second-order", "greedy"], folds: 2, tags: "folds:3" },
  full: { members: MEMBERS, folds: 10, tags: "folds:10" },
} satisfies Record<string, Preset>;
