import type { ParserName, TrainTags } from "treefold";

const DEFAULT_MEMBERS = [
  "first-order",
  "second-order",
  "third-order",
  "greedy",
  "beam",
  "neural",
] as const satisfies ParserName[];

export const MEMBERS = [...DEFAULT_MEMBERS, "joint"] as const satisfies ParserName[];

export interface Preset {
  members: readonly ParserName[];
  folds: number;
  tags: TrainTags;
}

/** `full` is what `treefold ensemble` does by default. */
export const PRESETS = {
  quick: { members: ["first-order", "second-order", "greedy"], folds: 2, tags: "folds:3" },
  full: { members: DEFAULT_MEMBERS, folds: 10, tags: "folds:10" },
} satisfies Record<string, Preset>;
