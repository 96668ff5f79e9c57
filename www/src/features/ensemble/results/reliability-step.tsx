import * as Plot from "@observablehq/plot";
import { useMemo } from "preact/hooks";
import { Chart, type Figure } from "../../../lib/charts/chart.tsx";
import { gridLines, LINE_CHART, PERCENT_AXIS } from "../../../lib/charts/parts.ts";
import { count, integer, interval, score } from "../../../lib/format.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import type { EnsembleResults, TestResults } from "../../../state/ensemble/results.ts";

export function ReliabilityStep({ results }: { results: EnsembleResults }) {
  const reliability = results.report.test?.reliability;
  const bins = useMemo(() => reliability?.bins.map(measure) ?? [], [reliability]);
  const figure = useMemo(() => reliabilityFigure(bins), [bins]);
  if (!reliability) return null;
  return (
    <Step
      id="reliability"
      title="Can the confidences be trusted?"
      explanation={
        <>
          The learned weighting gives each arc a <dfn>confidence</dfn>: the chance that its head is
          right. If confidences mean what they say, the dots lie on the diagonal. The{" "}
          <dfn>expected calibration error</dfn> is their mean distance from it, by number of arcs.
        </>
      }
    >
      <Conclusion>
        On the test data, confidence and accuracy lie {score(reliability.error * 100)} points apart
        on average: the expected calibration error is {reliability.error.toFixed(3)}.
      </Conclusion>
      <Chart figure={figure} />
      <FoldedTable
        caption="Test arcs in ten bins of confidence"
        columns={["Mean confidence (%)", "Heads right (%)", "95% interval", "Arcs"]}
        rows={bins.map((bin) => [
          score(bin.confidence),
          score(bin.accuracy),
          interval([bin.low, bin.high]),
          integer(bin.arcs),
        ])}
      />
      <TableDownloads table={tableOf(results, "reliability")} />
    </Step>
  );
}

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
