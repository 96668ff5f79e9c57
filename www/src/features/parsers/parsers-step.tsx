import { useMemo } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import { Chart } from "../../lib/charts/chart.tsx";
import { best } from "../../lib/collections.ts";
import { interval, margin, score } from "../../lib/format.ts";
import { measuresOf, whyLeftOut } from "../../lib/gold.ts";
import { Awaiting } from "../../lib/runs/run-bar.tsx";
import { Conclusion, Notes, Step } from "../../lib/step.tsx";
import { FoldedTable } from "../../lib/tables.tsx";
import { comparison, isEnsemble, lasInterval, type System, TRAIN } from "../../state/comparison.ts";
import { goldOf } from "./examples.ts";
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

const COLUMNS = {
  uas: "UAS",
  las: "LAS",
  sent_u: "Sentences with every head right",
  sent_l: "…and every label",
};

function Scores({ summary, complete }: { summary: ComparisonSummary; complete: boolean }) {
  const { systems } = summary;
  const measures = useMemo(() => measuresOf(summary.sentences.map(goldOf)), [summary]);
  const hasLas = measures.includes("las");
  const figure = useMemo(() => systemsFigure(systems, hasLas), [systems, hasLas]);
  return (
    <>
      <Conclusion>{describeSystems(systems, complete)}</Conclusion>
      <Chart figure={figure} />
      <Notes notes={summary.notes} />
      {whyLeftOut(measures).map((reason) => (
        <p key={reason} class="note">
          {reason}
        </p>
      ))}
      <FoldedTable
        caption="Scores on the test data, in percent"
        columns={[
          "Parser",
          ...measures.map((measure) => COLUMNS[measure]),
          "95% interval of UAS",
          ...(hasLas ? ["…and of LAS"] : []),
        ]}
        rows={systems.map((system) => [
          system.name,
          ...measures.map((measure) => score(system.scores[measure])),
          interval(system.uas_interval),
          ...(hasLas ? [interval(lasInterval(system))] : []),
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
