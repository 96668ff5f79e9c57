import { useMemo } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import { TRAIN } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { Chart } from "../ui/chart.tsx";
import { interval, score } from "../ui/format.ts";
import { Numbers } from "../ui/numbers.tsx";
import { Notes, Reading, Step } from "../ui/step.tsx";
import { systemsFigure } from "./figure.ts";
import { readSystems } from "./reading.ts";
import { comparison } from "./state.ts";
import { lasInterval } from "./systems.ts";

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
      <Reading>{readSystems(systems, complete)}</Reading>
      <Chart figure={figure} />
      <Notes notes={summary.notes} />
      <Numbers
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
