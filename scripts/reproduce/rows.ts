import type { SweepSummary } from "../../pkg/src/types.ts";

export type Point = SweepSummary["points"][number];
export type TestTags = Point["test_tags"];
type Selection = SweepSummary["treebanks"][number]["selections"][number];
export type Rule = Selection["picks"][number]["rule"];

/** One treebank under one source of test tags. */
export interface Row extends Selection {
  name: string;
  points: Point[];
}

export function rowsOf({ treebanks }: SweepSummary, ...testTags: TestTags[]): Row[] {
  const rows = treebanks.flatMap(({ name, points, selections }) =>
    selections.map((selection) => ({
      ...selection,
      name,
      points: points.filter((point) => point.test_tags === selection.test_tags),
    })),
  );
  return testTags.flatMap((tags) => rows.filter((row) => row.test_tags === tags));
}

export function picked(row: Row, rule: Rule): Point {
  return required(row.picks.find((pick) => pick.rule === rule)?.point, `${row.name}'s ${rule}`);
}

/** The jackknifing of either kind that does best on the dev data. */
export function bestOnDev(row: Row): Point {
  const [folds, linear] = [picked(row, "folds-on-dev"), picked(row, "linear-on-dev")];
  return (linear.dev_uas ?? 0) > (folds.dev_uas ?? 0) ? linear : folds;
}

/** The jackknifing of either kind that does best on the test data. */
export function upperBound(row: Row): Point {
  const [folds, linear] = [picked(row, "folds-upper-bound"), picked(row, "linear-upper-bound")];
  return linear.uas > folds.uas ? linear : folds;
}

/** The parser trained on its treebank's poor tags, whichever kind it has. */
export function poorlyTrained(row: Row): Point {
  return picked(row, row.picks.some(({ rule }) => rule === "proj") ? "proj" : "simulated");
}

/** A point's n or p. */
export const amount = ({ train_tags }: Point) => train_tags.split(":")[1] ?? "";

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The results lack ${what}.`);
  return value;
}
