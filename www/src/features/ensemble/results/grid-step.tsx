import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Chart } from "../../../lib/charts/chart.tsx";
import { interval } from "../../../lib/format.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { CellNote, FoldedTable } from "../../../lib/tables.tsx";
import { type EnsembleResults, nameOfFormula, RATES_KEY } from "../../../state/ensemble/results.ts";
import type { Weights } from "../../../state/ensemble/weights.ts";
import { type Combining, InUse } from "./combination.tsx";
import { type Cell, cellsOf, fine, gridFigure } from "./grid-figure.ts";

interface Props {
  results: EnsembleResults;
  weights: Weights;
  combining: Combining;
  fitData: string;
}

export function GridStep({ results, weights, combining, fitData }: Props) {
  const { report } = results;
  const cells = useMemo(() => cellsOf(report), [report]);
  const applied = cells.find(
    ({ rate, exponent }) =>
      weights.weighting.value === "rates" &&
      weights.rates.value === rate &&
      weights.exponent.value === exponent,
  );
  const apply = ({ rate, exponent }: Cell) =>
    batch(() => {
      weights.weighting.value = "rates";
      weights.rates.value = rate;
      weights.exponent.value = exponent;
    });
  const figure = useMemo(() => gridFigure(cells, applied, apply), [cells, applied, weights]);
  const scores = cells.map(({ uas }) => uas);
  const { formula, members, uas } = report.best_formula;
  const rates = [...new Set(cells.map(({ rate }) => rate))];

  return (
    <Step
      id="grid"
      title="Which rate, and which exponent?"
      explanation={`A vote can weigh as much as its member’s accuracy rate, raised to a power. The higher the power, the more one accurate member counts against several poor ones. Each cell is the UAS on ${fitData}, with every member and no penalties: click one to use it, or choose it under the weight settings above.`}
    >
      <Conclusion>
        Single rates give {fine(Math.min(...scores))}% to {fine(Math.max(...scores))}%. A search
        from there reaches {fine(uas)}% with {nameOfFormula(formula)}, and {members.length} of the{" "}
        {report.members.length} members.
      </Conclusion>
      <Chart figure={figure} />
      <p class="note">
        A row’s name says what its rate depends on, and whether it counts heads (UAS) or labels too
        (LAS). {RATES_KEY}
      </p>
      <InUse report={report} combining={combining} />
      <FoldedTable
        caption="UAS in percent by exponent, each over its 95% interval"
        columns={["Rate", ...new Set(cells.map(({ exponent }) => exponent))]}
        rows={rates.map((rate) => [
          rate,
          ...cells
            .filter((cell) => cell.rate === rate)
            .map((cell) => (
              <>
                {fine(cell.uas)} <CellNote>{interval(cell.uas_interval)}</CellNote>
              </>
            )),
        ])}
      />
      <TableDownloads table={tableOf(results, "grid")} />
    </Step>
  );
}
