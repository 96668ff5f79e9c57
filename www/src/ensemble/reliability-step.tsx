import * as Plot from "@observablehq/plot";
import { useMemo } from "preact/hooks";
import { Chart, type Figure } from "../ui/chart.tsx";
import { gridLines, LINE_CHART, PERCENT_AXIS } from "../ui/chart-parts.ts";
import { count, integer, score } from "../ui/format.ts";
import { Numbers } from "../ui/numbers.tsx";
import { Reading, Step } from "../ui/step.tsx";
import type { Findings, TestResults } from "./findings.ts";
import { TableDownloads, tableOf } from "./table-downloads.tsx";

type Bin = TestResults["reliability"]["bins"][number];

const confidence = (bin: Bin) => bin.confidence * 100;
const accuracy = (bin: Bin) => bin.accuracy * 100;

export function ReliabilityStep({ findings }: { findings: Findings }) {
  const reliability = findings.report.test?.reliability;
  const figure = useMemo(() => reliabilityFigure(reliability?.bins ?? []), [reliability]);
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
      <Reading>
        On the test data, confidence and accuracy lie {score(reliability.error * 100)} points apart
        on average: the expected calibration error is {reliability.error.toFixed(3)}.
      </Reading>
      <Chart figure={figure} />
      <Numbers
        caption="Test arcs in ten bins of confidence"
        columns={["Mean confidence (%)", "Heads right (%)", "Arcs"]}
        rows={reliability.bins.map((bin) => [
          score(confidence(bin)),
          score(accuracy(bin)),
          integer(bin.arcs),
        ])}
      />
      <TableDownloads table={tableOf(findings, "reliability")} />
    </Step>
  );
}

function reliabilityFigure(bins: readonly Bin[]): Figure {
  const at = { x: confidence, y: accuracy };
  const title = (bin: Bin) =>
    `${count(bin.arcs, "arc")}\nConfidence ${score(confidence(bin))}%\nRight ${score(accuracy(bin))}%`;
  return {
    title: "Accuracy by confidence",
    file: "ensemble-reliability",
    legend: [
      { label: "Test arcs: a larger dot has more", colour: "var(--blue)", point: "circle" },
      { label: "Perfect calibration", colour: "var(--muted)", dashes: "4 4" },
    ],
    options: () => ({
      ...LINE_CHART,
      x: { ...PERCENT_AXIS, label: "Confidence (%)" },
      y: { ...LINE_CHART.y, domain: [0, 100], label: "Heads right (%)" },
      r: { range: [2, 11] },
      marks: [
        gridLines(),
        Plot.line([0, 100], {
          x: Number,
          y: Number,
          stroke: "var(--muted)",
          strokeDasharray: "4 4",
        }),
        Plot.line(bins, { ...at, stroke: "var(--blue)" }),
        Plot.dot(bins, { ...at, r: "arcs", fill: "var(--blue)", stroke: "var(--surface)" }),
        Plot.tip(bins, Plot.pointerX({ ...at, title })),
      ],
    }),
  };
}
