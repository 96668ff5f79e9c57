import { useState } from "preact/hooks";
import type { EnsembleReport } from "treefold";
import { best } from "../../../lib/collections.ts";
import { Select } from "../../../lib/controls/fields.tsx";
import { integer, score } from "../../../lib/format.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { CellNote, Scored, Table, useFirstRows } from "../../../lib/tables.tsx";
import {
  type EnsembleResults,
  FEATURES,
  nameOfMember,
  type Rate,
} from "../../../state/ensemble/results.ts";

type Row = EnsembleReport["rates"][number];
type Measure = "uas" | "las";

const MEASURES = [
  ["uas", "Head (UAS)"],
  ["las", "Head and label (LAS)"],
] as const;

/** A rate from fewer arcs is mostly noise. */
const FEWEST_ARCS = 30;

interface Props {
  results: EnsembleResults;
  fitData: string;
  hasLas: boolean;
}

export function RatesStep({ results, fitData, hasLas }: Props) {
  const { report } = results;
  const [feature, setFeature] = useState<Rate["feature"]>("POS");
  const [wanted, setMeasure] = useState<Measure>("uas");
  const measure = hasLas ? wanted : "uas";
  const rows = report.rates.filter((row) => row.feature === feature);
  const [shown, more] = useFirstRows(rows);
  const features = Object.entries(FEATURES) as [Rate["feature"], string][];

  const cells = (row: Row) =>
    row[measure].map((rate, member) => {
      const arcs = row.arcs[member] ?? 0;
      if (arcs === 0) return "–";
      return (
        <>
          <Scored text={score(rate)} best={rate > 0 && rate === Math.max(...row[measure])} />{" "}
          <CellNote>of {integer(arcs)}</CellNote>
        </>
      );
    });

  return (
    <Step
      id="rates"
      title="Accuracy rates"
      explanation={
        <>
          A member’s <dfn>accuracy rate</dfn> is how often it is right on arcs of one kind, such as
          those of nouns, or long ones. The kind is read from predicted tags and from the proposed
          arc, never from the gold tree.
        </>
      }
    >
      <div class="controls">
        <Select
          label="Kind of arc"
          value={feature}
          options={features.map(([name, meaning]) => [name, `${name}: ${meaning}`])}
          onChange={setFeature}
        />
        {hasLas && (
          <Select label="Must be right" value={measure} options={MEASURES} onChange={setMeasure} />
        )}
      </div>
      <Conclusion>{conclusion(report, rows, measure)}</Conclusion>
      <Table
        caption={`Percent right on ${fitData}, of the arcs that the member proposed`}
        columns={[feature, ...report.members.map(({ name }) => <span class="wraps">{name}</span>)]}
        rows={shown.map((row) => [row.value || "none", ...cells(row)])}
      />
      <TableDownloads table={tableOf(results, "rates")}>{more}</TableDownloads>
    </Step>
  );
}

function conclusion(report: EnsembleReport, rows: readonly Row[], measure: Measure): string {
  const spread = (row: Row) => Math.max(...row[measure]) - Math.min(...row[measure]);
  const common = rows.filter(({ arcs }) => Math.min(...arcs) >= FEWEST_ARCS);
  const widest = best(common, spread);
  if (!widest)
    return `No kind has ${FEWEST_ARCS} arcs from every member, so these rates are rough.`;
  if (spread(widest) === 0) return "The members are equally accurate on every common kind of arc.";
  const having = (rate: number) =>
    `${score(rate)}% for ${nameOfMember(report, widest[measure].indexOf(rate))}`;
  const [low, high] = [Math.min(...widest[measure]), Math.max(...widest[measure])];
  return `Among the common kinds, the members differ most on “${widest.value || "none"}”: from ${having(low)} to ${having(high)}.`;
}
