import * as Plot from "@observablehq/plot";
import type { TrainTags } from "treefold";
import type { Figure } from "../../lib/charts/chart.tsx";
import type { LegendEntry } from "../../lib/charts/legend.tsx";
import {
  FOLDS_BAND,
  foldsBand,
  gridLines,
  LINE_CHART,
  PERCENT_AXIS,
} from "../../lib/charts/parts.ts";
import { count, interval, score } from "../../lib/format.ts";
import { nameOfTags, splitTags } from "../../lib/train-tags.ts";
import { type Point, TEST_TAGS, type TestTags } from "./summary.ts";

export const AXES = [
  ["share", "Share of the data, p"],
  ["folds", "Number of folds, n"],
] as const;

export type Axis = (typeof AXES)[number][0];

const CURVES = {
  linear: { label: "Linear jackknifing", colour: "var(--blue)", point: "circle" },
  folds: { label: "n-fold jackknifing", colour: "var(--text)", point: "square" },
} satisfies Record<string, LegendEntry>;

/** Training tags without an n or a p are drawn as levels. */
const LEVELS: Partial<Record<TrainTags, LegendEntry>> = {
  gold: { label: "Gold training tags", colour: "var(--orange)", dashes: "7 4" },
  mixed: { label: "Mixed noise", colour: "var(--muted)", dashes: "2 3" },
  proj: { label: "PROJ training tags", colour: "var(--green)", dashes: "11 3 2 3" },
  simulated: { label: "Simulated training tags", colour: "var(--purple)", dashes: "2 2 2 2 12 2" },
};

/** Plot would draw a tick that lies beyond the data outside the chart. */
const foldsAxis = (folds: readonly number[]): Plot.ScaleOptions => ({
  ...PERCENT_AXIS,
  type: "log",
  domain: undefined,
  inset: 12,
  ticks: [2, 3, 5, 10, 20, 50].filter((n) => Math.min(...folds) <= n && n <= Math.max(...folds)),
  tickFormat: "d",
  label: "Folds, n",
});

const low = (point: Point) => point.interval?.[0] ?? point.uas;
const high = (point: Point) => point.interval?.[1] ?? point.uas;

/** The paper's figure 3, for one source of test tags. */
export function sweepFigure(points: readonly Point[], testTags: TestTags, axis: Axis): Figure {
  const methods = axis === "share" ? (["linear", "folds"] as const) : (["folds"] as const);
  const curves = methods
    .map((method) => ({
      entry: CURVES[method],
      points: points.filter(({ train_tags }) => splitTags(train_tags).method === method),
    }))
    .filter((curve) => curve.points.length > 0);
  const levels = points.flatMap((point) => {
    const entry = LEVELS[point.train_tags];
    return entry ? [{ entry, point }] : [];
  });
  const plotted = curves.flatMap((curve) => curve.points);
  const all = plotted.concat(levels.map(({ point }) => point));
  const onShare = axis === "share";
  const farEnd = onShare ? 100 : Math.max(2, ...plotted.map((point) => position(point, axis) ?? 0));
  const at = { x: (point: Point) => position(point, axis) ?? farEnd, y: "uas" };
  const bar = { x: at.x, y1: low, y2: high, clip: true, strokeOpacity: 0.35, strokeWidth: 2 };

  return {
    title: `UAS by training tags, on ${TEST_TAGS[testTags].name} test tags`,
    file: `sweep-${testTags}`,
    legend: [...[...curves, ...levels].map(({ entry }) => entry), ...(onShare ? [FOLDS_BAND] : [])],
    options: () => ({
      ...LINE_CHART,
      x: onShare ? PERCENT_AXIS : foldsAxis(all.map(at.x)),
      y: {
        ...LINE_CHART.y,
        domain: uasRange(all),
        label: "Heads right, UAS (%)",
      },
      marks: [
        onShare ? foldsBand() : null,
        gridLines(),
        levels.map(({ entry: { colour: stroke, dashes }, point }, index) => [
          Plot.ruleY([point.uas], { stroke, strokeWidth: 2, strokeDasharray: dashes }),
          Plot.ruleX([point], { ...bar, stroke, dx: (onShare ? -1 : 11) - 3 * index }),
        ]),
        curves.map(({ entry: { colour: stroke, point: symbol }, points }) => [
          Plot.ruleX(points, { ...bar, stroke }),
          Plot.line(points, { ...at, stroke, strokeWidth: symbol === "circle" ? 2 : 1.25 }),
          Plot.dot(points, {
            ...at,
            symbol,
            stroke,
            r: 3.25,
            fill: symbol === "circle" ? stroke : "var(--surface)",
          }),
        ]),
        Plot.tip(all, Plot.pointer({ ...at, title: describe })),
      ],
    }),
  };
}

/** With n folds, each tagger learns from all but one of them. A level has no position. */
function position({ train_tags }: Point, axis: Axis): number | undefined {
  const { method, amount } = splitTags(train_tags);
  return amount && method === "folds" && axis === "share" ? 100 - 100 / amount : amount;
}

/** An interval from two runs can be huge; past a few points it is cut, lest it flatten the curve. */
const MOST_INTERVAL_SHOWN = 4;

function uasRange(points: readonly Point[]): [number, number] {
  if (points.length === 0) return [0, 100];
  const lows = points.map((point) => Math.max(low(point), point.uas - MOST_INTERVAL_SHOWN));
  const highs = points.map((point) => Math.min(high(point), point.uas + MOST_INTERVAL_SHOWN));
  return [Math.floor(Math.min(...lows) - 0.2), Math.ceil(Math.max(...highs) + 0.2)];
}

function describe(point: Point): string {
  return [
    nameOfTags(point.train_tags),
    `UAS ${score(point.uas)}% over ${count(point.runs, "run")}`,
    `95% interval: ${interval(point.interval)}`,
    `Training tags ${score(point.train_tagging_accuracy)}% right`,
  ].join("\n");
}
