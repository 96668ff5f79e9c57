import * as Plot from "@observablehq/plot";
import type { Figure } from "../ui/chart.tsx";
import { gridLines, LINE_CHART, PERCENT_AXIS } from "../ui/chart-parts.ts";
import { count, interval, score } from "../ui/format.ts";
import type { TestResults } from "./findings.ts";

type Bin = TestResults["reliability"]["bins"][number];

/** A bin in percent. */
export const measure = ({ arcs, confidence, accuracy, interval: [low, high] }: Bin) => ({
  arcs,
  confidence: 100 * confidence,
  accuracy: 100 * accuracy,
  low: 100 * low,
  high: 100 * high,
});

type Measured = ReturnType<typeof measure>;

const describe = ({ arcs, confidence, accuracy, low, high }: Measured) =>
  `${count(arcs, "arc")}\nConfidence ${score(confidence)}%\nRight ${score(accuracy)}% (${interval([low, high])})`;

export function reliabilityFigure(bins: readonly Measured[]): Figure {
  const at = { x: "confidence", y: "accuracy" };
  return {
    title: "Accuracy by confidence",
    file: "ensemble-reliability",
    legend: [
      { label: "Test arcs: a larger dot has more", colour: "var(--blue)", point: "circle" },
      { label: "95% interval", colour: "var(--blue-pale)" },
      { label: "Perfect calibration", colour: "var(--muted)", dashes: "4 4" },
    ],
    options: () => ({
      ...LINE_CHART,
      x: { ...PERCENT_AXIS, label: "Confidence (%)" },
      y: { ...LINE_CHART.y, domain: [0, 100], label: "Heads right (%)" },
      r: { range: [3, 11] },
      marks: [
        gridLines(),
        Plot.line([0, 100], {
          x: Number,
          y: Number,
          stroke: "var(--muted)",
          strokeDasharray: "4 4",
        }),
        Plot.ruleX(bins, {
          x: at.x,
          y1: "low",
          y2: "high",
          stroke: "var(--blue-pale)",
          strokeWidth: 3,
        }),
        Plot.line(bins, { ...at, stroke: "var(--blue)" }),
        Plot.dot(bins, { ...at, r: "arcs", fill: "var(--blue)", stroke: "var(--surface)" }),
        Plot.tip(bins, Plot.pointerX({ ...at, title: describe })),
      ],
    }),
  };
}
