import type { SweepSummary } from "treefold";
import { interval, maybeScore, score } from "../ui/format.ts";
import { Numbers } from "../ui/numbers.tsx";
import { nameOfTags } from "../ui/tag-names.ts";
import { TEST_TAGS, testTagsOf } from "./terms.ts";

/** Figure 3 as a table: training tags down, test tags across. */
export function PointsTable({ summary }: { summary: SweepSummary }) {
  const { points } = summary;
  const testTags = testTagsOf(summary);
  const labelled = points.some(({ las }) => las !== undefined);
  const measures = ["UAS", "95% interval", ...(labelled ? ["LAS"] : [])];
  const byTraining = new Map(points.toReversed().map((point) => [point.train_tags, point]));
  const rows = points.filter((point) => byTraining.get(point.train_tags) === point);

  return (
    <Numbers
      caption="Scores on the test data, in percent"
      groups={[
        ["", 1],
        ...testTags.map((tags) => [TEST_TAGS[tags].name, measures.length] as const),
        ["", 2],
      ]}
      columns={[
        "Training tags",
        ...testTags.flatMap(() => measures),
        "Runs",
        "Training tags right",
      ]}
      rows={rows.map(({ train_tags, runs, train_tagging_accuracy }) => [
        nameOfTags(train_tags),
        ...testTags.flatMap((tags) => {
          const point = points.find((it) => it.train_tags === train_tags && it.test_tags === tags);
          const cells = [maybeScore(point?.uas), interval(point?.interval), maybeScore(point?.las)];
          return cells.slice(0, measures.length);
        }),
        runs,
        score(train_tagging_accuracy),
      ])}
    />
  );
}
