import { useMemo, useState } from "preact/hooks";
import type { TransferSummary } from "treefold";
import { Chart } from "../../../lib/charts/chart.tsx";
import { best } from "../../../lib/collections.ts";
import { Select } from "../../../lib/controls/fields.tsx";
import { Downloads } from "../../../lib/downloads.tsx";
import { interval, score } from "../../../lib/format.ts";
import { Awaiting } from "../../../lib/runs/run-bar.tsx";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import { type Cell, cellsOf, matrixFigure, type Training, TRAINING } from "./figure.ts";
import { TRANSFER, transfer } from "./state.ts";

export function MatrixStep({ summary }: { summary: TransferSummary | undefined }) {
  return (
    <Step
      id="matrix"
      run={transfer}
      title="From each language to each other"
      explanation="Each row is one parser, tested on every other language. Languages with the same word order tend to parse each other well."
    >
      {summary && cellsOf(summary, "gold").length > 0 ? (
        <Matrix summary={summary} />
      ) : (
        <Awaiting run={transfer} action={TRANSFER} result="which language parses which" />
      )}
    </Step>
  );
}

function Matrix({ summary }: { summary: TransferSummary }) {
  const [training, setTraining] = useState<Training>("gold");
  const figure = useMemo(() => matrixFigure(summary, training), [summary, training]);
  return (
    <>
      <Conclusion>{conclusion(cellsOf(summary, training))}</Conclusion>
      <Select
        label="Training tags"
        value={training}
        options={[
          ["gold", `Gold (${TRAINING.gold})`],
          ["proj", `Projected (${TRAINING.proj})`],
        ]}
        onChange={setTraining}
      />
      <Chart figure={figure} />
      <FoldedTable
        caption={`UAS in percent, ${TRAINING[training]}`}
        columns={["Source → target", "UAS", "95% interval"]}
        rows={cellsOf(summary, training).map((cell) => [
          `${cell.source} → ${cell.target}`,
          score(cell.uas),
          interval(cell.interval),
        ])}
      />
      <Downloads of={{ kind: "transfer", summary }} table="matrix" />
    </>
  );
}

function conclusion(cells: readonly Cell[]): string {
  const [top, bottom] = [best(cells, ({ uas }) => uas), best(cells, ({ uas }) => -uas)];
  if (!top || !bottom) return "No parser with these training tags is in yet.";
  const pair = ({ source, target, uas }: Cell) => `${source} to ${target} (${score(uas)}% UAS)`;
  return `Transfer works best from ${pair(top)}, and worst from ${pair(bottom)}.`;
}
