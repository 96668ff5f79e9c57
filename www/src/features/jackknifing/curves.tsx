import { useMemo } from "preact/hooks";
import type { SweepSummary, TrainTags } from "treefold";
import { Chart, type Figure } from "../../lib/charts/chart.tsx";
import { Legend } from "../../lib/charts/legend.tsx";
import { interval, maybeScore, score } from "../../lib/format.ts";
import { Conclusion, Notes } from "../../lib/step.tsx";
import { FoldedTable } from "../../lib/tables.tsx";
import { nameOfTags } from "../../lib/train-tags.ts";
import { describeCurve } from "./conclusions.ts";
import { type Axis, sweepFigure } from "./figure.ts";
import { selectionOf, TEST_TAGS, type TestTags, testTagsOf } from "./summary.ts";

const LEVEL_NOTES: Partial<Record<TrainTags, string>> = {
  mixed: "Mixed noise trains one parser on tags of several qualities at once.",
  simulated: "Simulated training tags come from the same poor tagger as the simulated test tags.",
};

interface Props {
  summary: SweepSummary;
  axis: Axis;
  withGold?: boolean;
}

/** A panel for each source of test tags. */
export function Curves({ summary, axis, withGold }: Props) {
  const panels = useMemo(() => {
    const shown = testTagsOf(summary).filter((tags) => tags !== "gold" || withGold);
    return shown.map((testTags) => {
      const points = summary.points.filter(({ test_tags }) => test_tags === testTags);
      return { testTags, figure: sweepFigure(points, testTags, axis) };
    });
  }, [summary, axis, withGold]);
  const entries = panels.flatMap(({ figure }) => figure.legend);
  const over = summary.treebanks.length > 1 ? "treebanks" : "runs";

  return (
    <>
      <Legend entries={[...new Set(entries)]} />
      <div class="panels">
        {panels.map((panel) => (
          <Panel key={panel.testTags} summary={summary} {...panel} />
        ))}
      </div>
      <p class="note">
        Bars are 95% intervals over {over}, and may run off the chart. A line without one is a
        single run. The best setting is picked on the test data, so its score is an upper bound. The
        parser is {summary.parser}. As in the paper, it and the taggers use only words and UPOS
        tags, so scores differ from the parser comparison’s.
      </p>
      <Notes notes={summary.points.flatMap(({ train_tags }) => LEVEL_NOTES[train_tags] ?? [])} />
    </>
  );
}

interface PanelProps {
  summary: SweepSummary;
  testTags: TestTags;
  figure: Figure;
}

function Panel({ summary, testTags, figure }: PanelProps) {
  const { name, title, source } = TEST_TAGS[testTags];
  const [only, ...others] = summary.treebanks;
  const accuracy = only && others.length === 0 && selectionOf(only, testTags)?.tagging_accuracy;

  return (
    <div class="panel" role="group" aria-label={`${name} test tags`}>
      <div>
        <h3>
          {title}
          {accuracy && testTags !== "gold" ? `, ${score(accuracy)}% right` : ""}
        </h3>
        <p class="note">
          {name} test tags come {source}.
        </p>
      </div>
      <Conclusion>{describeCurve(summary, testTags)}</Conclusion>
      <Chart figure={figure} sharesLegend />
    </div>
  );
}

/** Figure 3 as a table: training tags down, test tags across. */
export function PointsTable({ summary }: { summary: SweepSummary }) {
  const { points } = summary;
  const testTags = testTagsOf(summary);
  // Without gold labels every LAS is 0, and the sweep's notes say that there are none.
  const labelled = points.some(({ las = 0 }) => las > 0);
  const measures = ["UAS", "95% interval", ...(labelled ? ["LAS"] : [])];
  const byTraining = new Map(points.toReversed().map((point) => [point.train_tags, point]));
  const rows = points.filter((point) => byTraining.get(point.train_tags) === point);

  return (
    <FoldedTable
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
