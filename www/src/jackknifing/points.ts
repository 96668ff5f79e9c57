import type { SweepSummary } from "treefold";

type SweepPoint = SweepSummary["points"][number];
export type TestTags = SweepPoint["test_tags"];

/** One way of tagging the training data, with the parser's score. */
export interface Point {
  /** `gold`, `folds` or `linear`. */
  method: string;
  /** The number of folds, or the percentage. */
  amount: number;
  name: string;
  uas: number;
  /** The 95% interval over runs. A single run has none. */
  interval: readonly [low: number, high: number] | undefined;
  runs: number;
}

export function listPoints({ points }: SweepSummary, testTags: TestTags): Point[] {
  return points
    .filter(({ test_tags }) => test_tags === testTags)
    .map(({ train_tags, uas, interval, runs }) => {
      const [method = "", amount = ""] = train_tags.split(":");
      return { method, amount: Number(amount), name: nameOf(method, amount), uas, interval, runs };
    });
}

function nameOf(method: string, amount: string): string {
  if (method === "folds") return `${amount}-fold`;
  return method === "linear" ? `linear ${amount}%` : `${method} tags`;
}

export const isBaseline = ({ method }: Point) => method === "gold";
