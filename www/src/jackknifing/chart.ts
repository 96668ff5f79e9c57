import * as Plot from "@observablehq/plot";
import type { ChartOptions } from "../ui/chart.tsx";
import { count, score } from "../ui/format.ts";
import { FOLDS, PERCENTAGES } from "./grid.ts";
import { isBaseline, type Point } from "./points.ts";

const X_AXES = {
  folds: { type: "log", domain: [1.7, 23.5], ticks: FOLDS, tickFormat: "d", label: "Folds, n" },
  linear: { domain: [0, 100], ticks: PERCENTAGES, label: "Data the tagger learns from, p (%)" },
} satisfies Record<string, Plot.ScaleOptions>;

export type Method = keyof typeof X_AXES;

const low = ({ interval, uas }: Point) => interval?.[0] ?? uas;
const high = ({ interval, uas }: Point) => interval?.[1] ?? uas;

/** One method's UAS against the gold baseline. Both methods' charts share their y axis. */
export function sweepChart(points: readonly Point[], method: Method): ChartOptions {
  const baseline = points.filter(isBaseline);
  const curve = points.filter((point) => point.method === method);
  const position = { x: "amount", y: "uas" };

  return () => ({
    height: 300,
    marginTop: 30,
    marginBottom: 46,
    marginLeft: 40,
    marginRight: 10,
    x: { ...X_AXES[method], labelAnchor: "center", labelArrow: "none" },
    y: { domain: uasRange(points), label: "UAS (%)", labelArrow: "none", grid: true, ticks: 6 },
    marks: [
      Plot.ruleY(baseline, {
        y: "uas",
        stroke: "var(--orange)",
        strokeWidth: 2,
        strokeDasharray: "6 4",
      }),
      Plot.ruleX(curve, {
        x: "amount",
        y1: low,
        y2: high,
        stroke: "var(--blue)",
        strokeOpacity: 0.5,
        strokeWidth: 2,
        clip: true,
      }),
      Plot.line(curve, { ...position, sort: "amount", stroke: "var(--blue)", strokeWidth: 2 }),
      Plot.dot(curve, { ...position, r: 4.5, fill: "var(--blue)", stroke: "var(--surface)" }),
      Plot.tip(curve, Plot.pointerX({ ...position, title: describePoint })),
    ],
  });
}

/** An interval from two runs can be huge; past a few points it is cut, lest it flatten the curve. */
function uasRange(points: readonly Point[]): [number, number] {
  const MOST_INTERVAL_SHOWN = 4;
  const lows = points.map((point) => Math.max(low(point), point.uas - MOST_INTERVAL_SHOWN));
  const highs = points.map((point) => Math.min(high(point), point.uas + MOST_INTERVAL_SHOWN));
  return [
    Math.max(0, Math.floor(Math.min(...lows) - 0.2)),
    Math.min(100, Math.ceil(Math.max(...highs) + 0.2)),
  ];
}

export const describeInterval = ({ interval }: Point) =>
  interval?.map(score).join(" to ") ?? "none";

function describePoint(point: Point): string {
  const spread = point.interval ? `\n95% interval ${describeInterval(point)}` : "";
  return `${point.name}\nUAS ${score(point.uas)}% over ${count(point.runs, "run")}${spread}`;
}
