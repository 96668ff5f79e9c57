import { useMemo } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import { Chart } from "../../lib/charts/chart.tsx";
import { best } from "../../lib/collections.ts";
import { interval, margin, score } from "../../lib/format.ts";
import { Awaiting } from "../../lib/runs/run-bar.tsx";
import { Conclusion, Notes, Step } from "../../lib/step.tsx";
import { FoldedTable } from "../../lib/tables.tsx";
import { comparison, isEnsemble, lasInterval, type System, TRAIN } from "../../state/comparison.ts";
import { systemsFigure } from "./figure.ts";

export function ParsersStep() {
  const summary = comparison.summary.value;
  return (
    <Step
      id="parsers"
      run={comparison}
      title="Parsers and their ensemble"
      explanation={
        <>
          A <dfn>parser</dfn> picks a head and a label for every word. Parsers that work in
          different ways make different mistakes, so an <dfn>ensemble</dfn> lets them vote on each
          arc and takes the tree with the most votes.
        </>
      }
    >
      {summary?.systems.length ? (
        <Scores summary={summary} complete={comparison.complete} />
      ) : (
        <Awaiting run={comparison} action={TRAIN} result="the parsers’ scores" />
      )}
    </Step>
  );
}

function Scores({ summary, complete }: { summary: ComparisonSummary; complete: boolean }) {
  const { systems } = summary;
  const figure = useMemo(() => systemsFigure(systems), [systems]);
  return (
    <>
      <Conclusion>{describeSystems(systems, complete)}</Conclusion>
      <Chart figure={figure} />
      <Notes notes={summary.notes} />
      <FoldedTable
        caption="Scores on the test data, in percent"
        columns={[
          "Parser",
          "UAS",
          "LAS",
          "Sentences with every head right",
          "…and every label",
          "95% interval of UAS",
          "…and of LAS",
        ]}
        rows={systems.map(({ name, scores: { uas, las, sent_u, sent_l }, ...system }) => [
          name,
          ...[uas, las, sent_u, sent_l].map(score),
          interval(system.uas_interval),
          interval(lasInterval(system)),
        ])}
      />
    </>
  );
}

export function describeSystems(systems: readonly System[], complete: boolean): string {
  const members = systems.filter((system) => !isEnsemble(system));
  const leader = best(members, ({ scores }) => scores.uas);
  if (!leader) return "";

  const ensemble = systems.find(isEnsemble);
  const leaderUas = score(leader.scores.uas);
  if (!ensemble && complete && members.length === 1) {
    return `The ${leader.name} parser finds the right head for ${leaderUas}% of words.`;
  }
  if (!ensemble) {
    return `The best parser is ${leader.name}, with ${leaderUas}% UAS.`;
  }
  return (
    `The ensemble finds the right head for ` +
    `${score(ensemble.scores.uas)}% of words, ${margin(ensemble.scores.uas, leader.scores.uas)} ` +
    `its best member, ${leader.name}, at ${leaderUas}%.`
  );
}
