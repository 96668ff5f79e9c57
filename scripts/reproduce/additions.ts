// Three ways to choose training tags without the test data: on dev data, by p̂, which the paper
// leaves as advice, and by mixed noise, which it does not try.
import { curveKey, type Results } from "./experiments.ts";
import { signed, table } from "../lib/markdown.ts";
import {
  amount,
  bestOnDev,
  picked,
  required,
  type Point,
  type Row,
  rowsOf,
  upperBound,
} from "./rows.ts";
import { meanGain, over, overTenFold } from "./verdicts.ts";

const TEST_TAGS = ["pred", "proj", "simulated"] as const;

function gainCell(point: Point): string {
  const { uas, within_noise } = overTenFold(point);
  return signed(uas) + (within_noise ? "" : "\\*");
}

export function additions({ sweep, curves }: Results): string {
  const recommended = ({ name, test_tags, points }: Row) => {
    const tags = curves.get(curveKey(name, test_tags))?.recommendation?.train_tags;
    return required(
      points.find(({ train_tags }) => train_tags === tags),
      `${name}'s p̂`,
    );
  };
  const mixed = (row: Row) => picked(row, "mixed");
  const choices = [bestOnDev, recommended, mixed];

  const lines = TEST_TAGS.flatMap((tags) => {
    const rows = rowsOf(sweep, tags);
    const means = (rival: (row: Row) => Point) =>
      choices.map((choose) => signed(meanGain(rows.map((row) => over(choose(row), rival(row))))));
    return [
      ...rows.map((row) => [
        `${row.name}, ${tags}`,
        picked(row, "ten-fold").uas,
        `${gainCell(bestOnDev(row))} (${bestOnDev(row).train_tags})`,
        `${gainCell(recommended(row))} (${amount(recommended(row))})`,
        gainCell(mixed(row)),
      ]),
      ["**Mean**", "", ...means((row) => picked(row, "ten-fold"))],
      ["**Over the upper bound**", "", ...means(upperBound)],
    ];
  });
  return table(["Treebank, test tags", "Ten-fold", "Best on dev", "p̂", "Mixed"], lines);
}
