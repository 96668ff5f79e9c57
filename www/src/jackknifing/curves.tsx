import { useMemo } from "preact/hooks";
import type { SweepSummary, TrainTags } from "treefold";
import { Chart, type Figure } from "../ui/chart.tsx";
import { score } from "../ui/format.ts";
import { Legend } from "../ui/legend.tsx";
import { Notes, Reading } from "../ui/step.tsx";
import { type Axis, sweepFigure } from "./figure.ts";
import { readCurve } from "./reading.ts";
import { selectionOf, TEST_TAGS, type TestTags, testTagsOf } from "./terms.ts";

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
      <Reading>{readCurve(summary, testTags)}</Reading>
      <Chart figure={figure} sharesLegend />
    </div>
  );
}
