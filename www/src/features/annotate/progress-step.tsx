import * as Plot from "@observablehq/plot";
import { useMemo } from "preact/hooks";
import type { ParserCurveSummary } from "treefold";
import { Chart, type Figure } from "../../lib/charts/chart.tsx";
import { gridLines, LINE_CHART } from "../../lib/charts/parts.ts";
import { count, integer, interval, score, signed } from "../../lib/format.ts";
import { RunBar } from "../../lib/runs/run-bar.tsx";
import { Conclusion, Notes, Step } from "../../lib/step.tsx";
import { FoldedTable } from "../../lib/tables.tsx";
import { treefold } from "../../lib/workers.ts";
import type { Project } from "../../state/annotation/project.ts";
import { currentProject } from "../../state/annotation/projects.ts";
import { Run } from "../../state/run.ts";
import type { StoredSentence } from "../../state/storage/schema.ts";
import { trainingFile } from "./learner.ts";

/** Corrections are counted over so many sentences at a time. */
const STRETCH = 10;

const curve = new Run<ParserCurveSummary>(currentProject, async (context) => {
  const project = currentProject.peek();
  const files = project ? [trainingFile(project)] : [];
  await treefold.run({ kind: "parser-curve", files, settings: {} }, context);
});

export function ProgressStep({ project }: { project: Project }) {
  const approved = project.approved.value;
  const done = approved
    .filter((it) => it.approved)
    .sort((a, b) => (a.approved ?? 0) - (b.approved ?? 0));
  const needs = approved.length < STRETCH ? `Approve ${STRETCH} sentences first.` : undefined;
  return (
    <>
      <Step
        id="annotate-effort"
        title="Corrections"
        explanation="A correction is one value that you set or changed, or one split or join. The better the parser, the fewer a sentence takes."
      >
        <Corrections done={done} />
      </Step>
      <Step
        id="annotate-curve"
        title="Does more annotation pay?"
        explanation="The parser learns from more and more of your approved sentences, and is scored on others that it has not seen. While the curve still rises, more sentences will make it better."
        run={curve}
      >
        <RunBar runs={[curve]} action="Measure the curve" needs={needs} />
        {curve.summary.value && <Curve summary={curve.summary.value} />}
      </Step>
    </>
  );
}

function rateOf(sentences: readonly StoredSentence[]): number {
  const sum = (key: "corrections" | "words") =>
    sentences.reduce((sum, it) => sum + (it[key] ?? 0), 0);
  return (100 * sum("corrections")) / sum("words");
}

/** `done` is in the order of approval. */
function Corrections({ done }: { done: readonly StoredSentence[] }) {
  const points = Array.from({ length: Math.floor(done.length / STRETCH) }, (_, at) => {
    const sentences = (at + 1) * STRETCH;
    return { sentences, rate: rateOf(done.slice(sentences - STRETCH, sentences)) };
  });
  // Drawing it anew at every edit would slow the edits down.
  const figure = useMemo(
    () =>
      lineFigure(
        "Corrections per 100 words",
        "corrections",
        "Sentences approved",
        points.map((it) => [it.sentences, it.rate]),
      ),
    [JSON.stringify(points)],
  );
  if (done.length === 0) return <p class="awaiting">Approve a sentence to see them counted.</p>;
  const [first, last] = [done.slice(0, STRETCH), done.slice(-STRETCH)].map(rateOf).map(Math.round);
  if (points.length < 2) {
    return (
      <Conclusion>
        You made {Math.round(rateOf(done))} corrections per 100 words, in{" "}
        {count(done.length, "sentence")}.
      </Conclusion>
    );
  }
  return (
    <>
      <Conclusion>
        You made {first} corrections per 100 words in your first {STRETCH} sentences, and {last} in
        your last {STRETCH}.
      </Conclusion>
      <Chart figure={figure} />
      <FoldedTable
        caption="Corrections per 100 words, in the order of approval"
        columns={["Sentences", "Corrections"]}
        rows={points.map(({ sentences, rate }) => [
          `${sentences - STRETCH + 1} to ${sentences}`,
          score(rate),
        ])}
      />
    </>
  );
}

function Curve({ summary }: { summary: ParserCurveSummary }) {
  const { points, gain, notes } = summary;
  const figure = useMemo(
    () =>
      lineFigure(
        "LAS (%)",
        "parser-curve",
        "Sentences learnt from",
        points.map((it) => [it.sentences, it.las]),
      ),
    [summary],
  );
  const last = points.at(-1);
  if (!last) return null;
  return (
    <>
      <Conclusion>
        With {count(Math.round(last.sentences), "sentence")}, the parser gets {score(last.las)}% of
        the labelled arcs right.
        {gain !== undefined &&
          ` The last doubling of the data changed that by ${signed(gain)} points.`}
      </Conclusion>
      <Chart figure={figure} />
      <Notes notes={notes} />
      <FoldedTable
        caption="Scores on held-out sentences, in percent"
        columns={["Sentences", "Words", "UAS", "LAS", "95% interval"]}
        rows={points.map((it) => [
          integer(it.sentences),
          integer(it.words),
          score(it.uas),
          score(it.las),
          interval(it.interval),
        ])}
      />
    </>
  );
}

function lineFigure(measure: string, file: string, axis: string, points: number[][]): Figure {
  return {
    title: `${measure}, by ${axis.toLowerCase()}`,
    file,
    legend: [],
    options: () => ({
      ...LINE_CHART,
      height: 220,
      x: { label: axis, labelAnchor: "center", labelArrow: "none", zero: true },
      y: { ...LINE_CHART.y, label: measure, nice: true, zero: true },
      marks: [
        gridLines(),
        Plot.line(points, { stroke: "var(--blue)", strokeWidth: 2 }),
        Plot.dot(points, { r: 3, fill: "var(--blue)" }),
      ],
    }),
  };
}
