import type { ComparisonSummary } from "treefold";
import { count, interval, score } from "../../../lib/format.ts";
import { NO_LABELS } from "../../../lib/gold.ts";
import { Awaiting, RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { comparison, type System, TRAIN } from "../../../state/comparison.ts";
import { dataNeeds } from "../../../state/treebanks/readiness.ts";
import { ChosenData } from "../../data/index.ts";
import { examplesOf } from "../examples.ts";
import { chosenSystem, SystemSelect } from "../system-select.tsx";
import { analyse } from "./analysis.ts";
import { hasLas } from "./aspect.ts";
import { type Analysed, Explorer } from "./explorer.tsx";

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
  const { value: analysed, problem } = useAnswer(async () => {
    const examples = examplesOf(summary, system);
    const analysis = await analyse(
      summary.sentences.map(({ gold }) => gold),
      examples.map(({ tree }) => tree),
    );
    return { name: system.name, analysis, examples };
  }, [summary, system]);
  return (
    <>
      <div class="controls aligned">
        <SystemSelect systems={summary.systems} />
        {analysed && <p class="note">{overall(analysed)}</p>}
      </div>
      {analysed ? (
        <Explorer {...analysed} />
      ) : (
        <Pending problem={problem} waiting="Counting the errors…" />
      )}
    </>
  );
}

function overall({ name, analysis }: Analysed): string {
  const { words, uas, uas_interval, las, las_interval } = analysis.overall;
  const heads = `Over all ${count(words.length, "word")}, ${name} has UAS ${score(uas)}% (${interval(uas_interval)})`;
  return hasLas(analysis.overall)
    ? `${heads}, LAS ${score(las)}% (${interval(las_interval)}).`
    : `${heads}. ${NO_LABELS}`;
}
