import { Awaiting } from "../run/awaiting.tsx";
import { comparison } from "../run/state.ts";
import { Chart } from "../ui/chart.tsx";
import { score } from "../ui/format.ts";
import { Legend } from "../ui/legend.tsx";
import { Numbers } from "../ui/numbers.tsx";
import { Reading, Step } from "../ui/step.tsx";
import { systemsChart } from "./chart.ts";
import { readSystems } from "./reading.ts";
import type { System } from "./systems.ts";

export function ParsersStep() {
  const progress = comparison.value;
  return (
    <Step
      id="parsers"
      title="Parsers and their ensemble"
      explanation={
        <>
          A <dfn>parser</dfn> picks a head and a label for every word. Parsers that work in
          different ways make different mistakes, so an <dfn>ensemble</dfn> lets them vote on each
          arc and takes the tree with the most votes.
        </>
      }
    >
      {progress?.summary.systems.length ? (
        <Scores systems={progress.summary.systems} complete={progress.done === progress.total} />
      ) : (
        <Awaiting result="the parsers’ scores" />
      )}
    </Step>
  );
}

function Scores({ systems, complete }: { systems: System[]; complete: boolean }) {
  return (
    <>
      <Reading>{readSystems(systems, complete)}</Reading>
      <Legend
        entries={[
          ["pale-bar", "UAS: the head is right"],
          ["bar", "LAS: head and label are right"],
        ]}
      />
      <Chart label="Bar chart of UAS and LAS by parser" options={systemsChart(systems)} />
      <Numbers
        caption="Scores on the test data, in percent"
        columns={["Parser", "UAS", "LAS", "Sentences with every head right", "…and every label"]}
        rows={systems.map(({ name, scores: { uas, las, sent_u, sent_l } }) => [
          name,
          ...[uas, las, sent_u, sent_l].map(score),
        ])}
      />
    </>
  );
}
