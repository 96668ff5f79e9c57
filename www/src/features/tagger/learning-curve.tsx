import * as Plot from "@observablehq/plot";
import { useMemo } from "preact/hooks";
import type { CurveSummary } from "treefold";
import { Chart, type Figure } from "../../lib/charts/chart.tsx";
import type { LegendEntry } from "../../lib/charts/legend.tsx";
import {
  FOLDS_BAND,
  foldsBand,
  gridLines,
  LINE_CHART,
  PERCENT_AXIS,
} from "../../lib/charts/parts.ts";
import { Downloads } from "../../lib/downloads.tsx";
import { count, integer, interval, score } from "../../lib/format.ts";
import { Notes } from "../../lib/step.tsx";
import { FoldedTable } from "../../lib/tables.tsx";

export function LearningCurve({ summary }: { summary: CurveSummary }) {
  const figure = useMemo(() => curveFigure(summary), [summary]);
  return (
    <>
      <Chart figure={figure} />
      <Notes notes={summary.notes} />
      <FoldedTable
        caption="Tagging accuracy on held-out training sentences, in percent"
        columns={["p", "Accuracy", "95% interval", "Sentences learnt from"]}
        rows={summary.points.map((point) => [
          `${point.percent}%`,
          score(point.accuracy),
          interval(point.interval),
          integer(point.sentences),
        ])}
      />
      <Downloads of={{ kind: "learning-curve", summary }} table="curve" />
    </>
  );
}

export function describeLearningCurve({ points: [least], folds_reach }: CurveSummary): string {
  if (!least || !folds_reach) return "";
  const reach = interval(folds_reach.map(({ accuracy }) => accuracy));
  return (
    `From one end of the shaded band to the other, a tagger gets ${reach}% of its tags right; ` +
    `learning from only ${least.percent}% of the data takes that down to ${score(least.accuracy)}%.`
  );
}

type Point = CurveSummary["points"][number];

const MEAN: LegendEntry = { label: "Mean accuracy", colour: "var(--blue)", point: "circle" };
const SPREAD = { label: "95% interval over runs", colour: "var(--blue-pale)", area: true };
const MATCH = { label: "Accuracy to match", colour: "var(--orange)", dashes: "7 4" };

/** The paper's figure 2, with the recommended p read off it if there is one. */
export function curveFigure({ points, recommendation }: CurveSummary): Figure {
  const at = { x: "percent", y: "accuracy" };
  // The first two runs can give intervals that no accuracy could fill.
  const end = (side: 0 | 1) => (point: Point) =>
    Math.min(100, Math.max(0, point.interval?.[side] ?? point.accuracy));
  const match = { stroke: MATCH.colour, strokeWidth: 2, strokeDasharray: MATCH.dashes };

  return {
    title: "The tagger’s learning curve",
    file: "learning-curve",
    legend: [MEAN, SPREAD, FOLDS_BAND, ...(recommendation ? [MATCH] : [])],
    options: () => ({
      ...LINE_CHART,
      x: PERCENT_AXIS,
      y: { ...LINE_CHART.y, nice: true, label: "Tags right (%)" },
      marks: [
        foldsBand(),
        gridLines(),
        Plot.areaY(points, { x: at.x, y1: end(0), y2: end(1), fill: SPREAD.colour }),
        Plot.line(points, { ...at, stroke: MEAN.colour, strokeWidth: 2 }),
        Plot.dot(points, { ...at, r: 3, fill: MEAN.colour }),
        recommendation && [
          Plot.ruleY([recommendation.expected_accuracy], match),
          Plot.ruleX([recommendation.percent], match),
          Plot.dot([recommendation], { ...at, r: 7, stroke: MATCH.colour, strokeWidth: 2 }),
        ],
        Plot.tip(points, Plot.pointerX({ ...at, title: describe })),
      ],
    }),
  };
}

function describe(point: Point): string {
  return [
    `${point.percent}% of the data: ${count(point.sentences, "sentence")}`,
    `${score(point.accuracy)}% right over ${count(point.runs, "run")}`,
    `95% interval: ${interval(point.interval)}`,
  ].join("\n");
}
