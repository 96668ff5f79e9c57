import { useMemo } from "preact/hooks";
import type { Metric, SystemComparison } from "treefold";
import { Chart } from "../../../lib/charts/chart.tsx";
import { gainsFigure } from "../../../lib/charts/gains-figure.ts";
import { best } from "../../../lib/collections.ts";
import { DownloadButton } from "../../../lib/downloads.tsx";
import { integer, interval, precise, signed, signedPrecise } from "../../../lib/format.ts";
import { Conclusion, Warnings } from "../../../lib/step.tsx";
import { saveJson, TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { CellNote, Scored, Table } from "../../../lib/tables.tsx";
import { type METRICS, titleOf } from "./metrics.ts";

type System = SystemComparison["systems"][number];

interface Props {
  comparison: SystemComparison;
  /** Shorter than those of the files. */
  names: string[];
  set: (typeof METRICS)["main"];
}

const LABELS_SHOWN = 5;
const SIGNIFICANT = 0.05;

export function Results({ comparison, names, set }: Props) {
  const { tables, ...json } = comparison;
  const { metrics } = comparison;
  const systems = useMemo(
    () => comparison.systems.map((system, at) => ({ ...system, name: names[at] ?? system.name })),
    [comparison, names],
  );
  const [baseline, ...others] = systems;
  const leading = metrics.includes(set.leading) ? set.leading : metrics[0];
  const figure = useMemo(() => differencesFigure(systems, metrics), [systems, metrics]);
  const warnings = [comparison, ...systems].flatMap(({ warnings }) => warnings);
  if (!baseline || !leading) {
    return <Conclusion>The files have nothing that these metrics count.</Conclusion>;
  }
  return (
    <>
      <Conclusion>{describe(baseline, others, leading)}</Conclusion>
      <Warnings warnings={warnings} />
      {others.length > 0 && <Chart figure={figure} />}
      <ScoresTable systems={systems} metrics={metrics} metricsKey={set.key} />
      <TableDownloads file="compare" table={tableOf({ tables }, "summary")}>
        <DownloadButton text="JSON" onClick={() => saveJson("compare", json)} />
      </TableDownloads>
      {tableOf({ tables }, "labels") && (
        <>
          <Table
            caption={`The labels that differ most from ${baseline.name}: how many more words have the right head and label.`}
            columns={["File", ...Array.from({ length: LABELS_SHOWN }, (_, at) => `No. ${at + 1}`)]}
            rows={others.map((system) => [system.name, ...labelCells(system)])}
          />
          <TableDownloads file="compare" table={tableOf({ tables }, "labels")} />
        </>
      )}
    </>
  );
}

interface ScoresProps {
  systems: System[];
  metrics: Metric[];
  metricsKey: string;
}

function ScoresTable({ systems, metrics, metricsKey }: ScoresProps) {
  const compared = systems.length > 1 ? metrics : [];
  const isF1 = systems.some(({ words }) => words < 100);
  const scoreCell = (system: System, metric: Metric) => (
    <>
      <Scored
        text={precise(system[metric])}
        best={systems.length > 1 && systems.every((other) => other[metric] <= system[metric])}
      />{" "}
      <CellNote>{interval(system.intervals[metric], precise)}</CellNote>
    </>
  );
  const differenceCell = (system: System, metric: Metric) => {
    const found = system.difference?.[metric];
    return (
      found && (
        <>
          {signedPrecise(found.value)}{" "}
          <CellNote>{interval([found.low, found.high], signedPrecise)}</CellNote>{" "}
          <CellNote>{pValue(found.p)}</CellNote>
        </>
      )
    );
  };
  return (
    <Table
      caption={`Scores in percent, with 95% intervals. ${metricsKey}${isF1 ? " Where a file has other words than the gold one, a score is the F1 over the words of both." : ""}`}
      groups={
        compared.length > 0
          ? [
              ["", 1 + metrics.length],
              ["Over the baseline", compared.length],
            ]
          : undefined
      }
      columns={["File", ...[...metrics, ...compared].map(titleOf)]}
      rows={systems.map((system) => [
        system.name,
        ...metrics.map((metric) => scoreCell(system, metric)),
        ...compared.map((metric) => differenceCell(system, metric)),
      ])}
    />
  );
}

const labelCells = ({ labels }: System) =>
  Array.from({ length: LABELS_SHOWN }, (_, at) => {
    const { label, difference = 0, words = 0 } = labels[at] ?? {};
    return (
      difference !== 0 && (
        <>
          <bdi>{label}</bdi> {signed(difference, 0)} <CellNote>of {integer(words)}</CellNote>
        </>
      )
    );
  });

const pValue = (p: number) => (p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`);

function differencesFigure([baseline, ...others]: System[], metrics: Metric[]) {
  const gain = (system: System, metric: Metric) => {
    const { value = 0, low = 0, high = 0 } = system.difference?.[metric] ?? {};
    return { score: system[metric], points: value, interval: [low, high] as const };
  };
  const reference = baseline?.name ?? "";
  return gainsFigure({
    title: `Each file’s gain over ${reference}, with 95% intervals`,
    file: "compare-gains",
    reference,
    isPrecise: true,
    measures: metrics.map(titleOf),
    rows: others.map((system) => ({
      name: system.name,
      gains: metrics.map((metric) => gain(system, metric)),
    })),
  });
}

function describe(baseline: System, others: System[], metric: Metric): string {
  const scored = (system: System) =>
    `${system.name} has ${titleOf(metric)} ${precise(system[metric])}%`;
  const leader = best(others, (system) => system[metric]);
  const difference = leader?.difference?.[metric];
  if (!leader || !difference) {
    return `Against the gold file, ${scored(baseline)} (${interval(baseline.intervals[metric], precise)}).`;
  }
  const which = others.length > 1 ? `The best of the other ${others.length}` : "The other file";
  const { value, p } = difference;
  const points = precise(Math.abs(value));
  const gap =
    Number(points) === 0 ? "level with" : `${points} points ${value > 0 ? "above" : "below"}`;
  const finding = `The baseline ${scored(baseline)}. ${which}, ${leader.name}, is ${gap} it`;
  if (leader[metric] === baseline[metric]) return `${finding}.`;
  // The best of several is likelier to be lucky, so Bonferroni's correction applies.
  const verdict = p * others.length < SIGNIFICANT ? "is unlikely to be chance" : "may be chance";
  const allowance = others.length > 1 ? `Allowing for ${others.length} comparisons, that` : "That";
  return `${finding} (${pValue(p)}). ${allowance} ${verdict}.`;
}
