import { useMemo } from "preact/hooks";
import { Chart } from "../ui/chart.tsx";
import { integer, interval, score } from "../ui/format.ts";
import { Numbers } from "../ui/numbers.tsx";
import { Reading, Step } from "../ui/step.tsx";
import type { Findings } from "./findings.ts";
import { measure, reliabilityFigure } from "./reliability-figure.ts";
import { TableDownloads, tableOf } from "./table-downloads.tsx";

export function ReliabilityStep({ findings }: { findings: Findings }) {
  const reliability = findings.report.test?.reliability;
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
      <Reading>
        On the test data, confidence and accuracy lie {score(reliability.error * 100)} points apart
        on average: the expected calibration error is {reliability.error.toFixed(3)}.
      </Reading>
      <Chart figure={figure} />
      <Numbers
        caption="Test arcs in ten bins of confidence"
        columns={["Mean confidence (%)", "Heads right (%)", "95% interval", "Arcs"]}
        rows={bins.map((bin) => [
          score(bin.confidence),
          score(bin.accuracy),
          interval([bin.low, bin.high]),
          integer(bin.arcs),
        ])}
      />
      <TableDownloads table={tableOf(findings, "reliability")} />
    </Step>
  );
}
