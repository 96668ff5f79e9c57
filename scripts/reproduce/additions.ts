// What the paper leaves as advice, p̂, and what it does not try, mixed noise.
import { curveKey, type Results } from "./experiments.ts";
import { paragraphs, signed, table } from "../lib/markdown.ts";
import { amount, picked, required, type Row, rowsOf, upperBound } from "./rows.ts";
import { gainCell } from "./tables.ts";
import { describe, meanGain, over, overTenFold } from "./verdicts.ts";

const TEST_TAGS = ["pred", "proj", "simulated"] as const;

export function additions({ sweep, curves }: Results): string {
  const recommended = ({ name, test_tags, points }: Row) => {
    const tags = curves.get(curveKey(name, test_tags))?.recommendation?.train_tags;
    return required(
      points.find(({ train_tags }) => train_tags === tags),
      `${name}'s p̂`,
    );
  };
  const mixed = (row: Row) => picked(row, "mixed");

  const outcomes = Object.entries({ p̂: recommended, Mixed: mixed }).flatMap(([method, choose]) =>
    TEST_TAGS.map((tags) => {
      const rows = rowsOf(sweep, tags);
      const overOptimum = rows.map((row) => over(choose(row), upperBound(row)));
      return [
        method,
        tags,
        describe(rows.map((row) => overTenFold(choose(row)))),
        signed(meanGain(overOptimum)),
      ];
    }),
  );
  const details = rowsOf(sweep, ...TEST_TAGS).map((row) => [
    row.name,
    row.test_tags,
    row.dev_tagging_accuracy,
    amount(recommended(row)),
    picked(row, "ten-fold").uas,
    ...[recommended(row), mixed(row), upperBound(row)].map((point) => gainCell(overTenFold(point))),
  ]);
  return paragraphs(
    table(["Training", "Test tags", "Over ten-fold", "Over the swept optimum"], outcomes, 3),
    table(
      [
        "Treebank",
        "Test tags",
        "Tags right on dev",
        "p̂",
        "10-fold UAS",
        "Gain of p̂",
        "Gain of mixed",
        "Gain of the optimum",
      ],
      details,
      2,
    ),
  );
}
