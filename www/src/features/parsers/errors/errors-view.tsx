import type { ComparisonSummary } from "treefold";
import { count, interval, score } from "../../../lib/format.ts";
import { Awaiting, RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { comparison, type System, TRAIN } from "../../../state/comparison.ts";
import { dataNeeds } from "../../../state/treebanks/readiness.ts";
import { ChosenData } from "../../data/index.ts";
import { chosenSystem, SystemSelect } from "../system-select.tsx";
import { Explorer } from "./explorer.tsx";
import { type Analysed, useAnalysis } from "./use-analysis.ts";

export function ErrorsView() {
  const summary = comparison.summary.value;
  const system = chosenSystem(summary?.systems);
  return (
    <>
      <RunBar runs={[comparison]} action={TRAIN} needs={dataNeeds.value} />
      <Step
        id="errors"
        title="Error analysis"
        explanation={
          <>
            One score hides where a parser goes wrong. Here the test words are split into groups,
            each with its share of right heads (<dfn>UAS</dfn>) and of right heads and labels (
            <dfn>LAS</dfn>). Click a bar or a cell, or move to it with the arrow keys, to see its
            sentences.
          </>
        }
      >
        <ChosenData />
        {summary && system ? (
          <Errors summary={summary} system={system} />
        ) : (
          <Awaiting run={comparison} action={TRAIN} result="the parsers’ errors" />
        )}
      </Step>
    </>
  );
}

function Errors({ summary, system }: { summary: ComparisonSummary; system: System }) {
  const { analysed, problem } = useAnalysis(summary, system);
  return (
    <>
      <div class="controls aligned">
        <SystemSelect systems={summary.systems} />
        {analysed && <p class="note">{overall(analysed)}</p>}
      </div>
      {analysed ? (
        <Explorer {...analysed} />
      ) : (
        <p class={problem ? "problem" : "awaiting"} role={problem ? "alert" : undefined}>
          {problem ?? "Counting the errors…"}
        </p>
      )}
    </>
  );
}

function overall({ name, analysis }: Analysed): string {
  const { words, uas, uas_interval, las, las_interval } = analysis.overall;
  const scores = `UAS ${score(uas)}% (${interval(uas_interval)}), LAS ${score(las)}% (${interval(las_interval)})`;
  return `Over all ${count(words.length, "word")}, ${name} has ${scores}.`;
}
