import * as Plot from "@observablehq/plot";
import type { CurveSummary } from "treefold";
import type { Figure } from "../ui/chart.tsx";
import { FOLDS_BAND, foldsBand, gridLines, LINE_CHART, PERCENT_AXIS } from "../ui/chart-parts.ts";
import { count, interval, score } from "../ui/format.ts";
import type { LegendEntry } from "../ui/legend.tsx";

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
