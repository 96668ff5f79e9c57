import * as Plot from "@observablehq/plot";
import { useMemo, useState } from "preact/hooks";
import type { ProjectionSummary } from "treefold";
import { Chart, type Figure } from "../../../lib/charts/chart.tsx";
import { barChart } from "../../../lib/charts/parts.ts";
import { best, withEntry } from "../../../lib/collections.ts";
import { Pager } from "../../../lib/controls/pager.tsx";
import { download, DownloadButton } from "../../../lib/downloads.tsx";
import { count, integer, score } from "../../../lib/format.ts";
import { Awaiting } from "../../../lib/runs/run-bar.tsx";
import { Conclusion, Notes, Step } from "../../../lib/step.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import { directionOf, Word } from "../../../lib/text/sentence-line.tsx";
import { abridged, shortName, stemOf } from "../../../state/files/names.ts";
import { textFile } from "../../../state/files/read.ts";
import { withUndo } from "../../../state/files/undo.tsx";
import { sameContent } from "../../../state/files/upload.ts";
import { chosen, projFiles } from "../../../state/treebanks/treebanks.ts";
import { TreebankPicker } from "../../data/index.ts";
import { PROJECT, projection, target } from "./state.ts";

export function ProjectedStep() {
  const summary = projection.summary.value;
  return (
    <Step
      id="projected"
      run={projection}
      title="Projected tags"
      explanation="Each word gets the tag that its translations vote for. A translation’s coverage is the share of the target’s words that it is linked to, and more coverage gives it more say. Closely related languages usually cover most."
    >
      {summary?.sources.length ? (
        <Projected summary={summary} />
      ) : (
        <Awaiting run={projection} action={PROJECT} result="the projected tags" />
      )}
    </Step>
  );
}

function Projected({ summary }: { summary: ProjectionSummary }) {
  const figure = useMemo(() => coverageFigure(summary), [summary]);
  return (
    <>
      <Conclusion>{conclusion(summary)}</Conclusion>
      <TaggedSentences sentences={summary.sentences} />
      <h3>Coverage by translation</h3>
      <Chart figure={figure} />
      <FoldedTable
        caption="How well each translation matches the target"
        columns={["Translation", "Coverage (%)", "Sentences translated"]}
        rows={summary.sources.map((it) => [it.name, score(it.coverage), integer(it.sentences)])}
      />
      <Notes notes={summary.notes} />
      {projection.complete && <UseIt projected={summary.projected} />}
    </>
  );
}

function conclusion({ sources, sentences, tagging_accuracy }: ProjectionSummary): string {
  const leader = best(sources, ({ coverage }) => coverage);
  const outcome =
    tagging_accuracy === undefined
      ? `${shortName(leader?.name ?? "", sources)} is linked to the most words, ${score(leader?.coverage ?? 0)}%`
      : `a tagger trained on them gets ${score(tagging_accuracy)}% of the gold tags right`;
  return `Tags from ${count(sources.length, "translation")} cover ${count(sentences.length, "sentence")}, and ${outcome}.`;
}

function UseIt({ projected }: { projected: string }) {
  const name = `${stemOf(target.value?.name ?? "target")}.proj.conllu`;
  const file = useMemo(() => textFile(name, projected), [name, projected]);
  const treebank = chosen.value?.name;
  return (
    <div class="controls">
      <TreebankPicker />
      {treebank !== undefined && (
        <button
          type="button"
          onClick={() => {
            const old = projFiles.value.get(treebank);
            const loss = old && !sameContent(old, file) ? `Replaced ${old.name}.` : undefined;
            withUndo(loss, () => (projFiles.value = withEntry(projFiles.value, treebank, file)));
            location.hash = "jackknifing";
          }}
        >
          Use in the sweep of <bdi>{treebank}</bdi>
        </button>
      )}
      <DownloadButton text="CoNLL-U" onClick={() => download(name, projected)} />
      <span class="note">The treebank must be in the target’s language.</span>
    </div>
  );
}

/** Pages through the target's sentences, with each word's tag and its share of the vote. */
export function TaggedSentences({ sentences }: Pick<ProjectionSummary, "sentences">) {
  const [position, setPosition] = useState(1);
  const sentence = sentences[position - 1] ?? sentences[0];
  if (!sentence) return null;
  return (
    <>
      <div class="controls">
        <h3>Sentences, the best covered first</h3>
        <Pager position={position} total={sentences.length} onChange={setPosition} />
      </div>
      <ul class="tagged" dir={directionOf(sentence.forms)} aria-label="Tagged words">
        {sentence.forms.map((form, word) => {
          const share = Math.round(sentence.confidence[word] ?? 0);
          return (
            <li key={word} style={{ "--share": `${share}%` }}>
              <Word form={form} /> <strong>{sentence.upos[word]}</strong>{" "}
              <span class="note">{share}%</span>
            </li>
          );
        })}
      </ul>
      <p class="note">
        Under each tag is its share of the evidence. Sentence <bdi>{sentence.id}</bdi> has a
        coverage of {score(sentence.coverage)}%.
      </p>
    </>
  );
}

type Source = ProjectionSummary["sources"][number];

const ROW_HEIGHT = 24;

export function coverageFigure({ sources }: ProjectionSummary): Figure {
  const ranked = sources.toSorted((a, b) => b.coverage - a.coverage);
  const names = ranked.map(({ name }) => name);
  const label = (width: number) => (name: string) => abridged(shortName(name, sources), width);
  const at = { y: "name", x: "coverage" };
  const describe = (source: Source) =>
    `${source.name}\nCoverage ${score(source.coverage)}%\n${count(source.sentences, "sentence")}`;
  return {
    title: "Coverage by translation",
    file: "projection-coverage",
    legend: [],
    options: (width) => ({
      ...barChart(names.map(label(width)), ROW_HEIGHT, "Target words with a link (%)", width),
      y: { domain: names, label: null, padding: 0.22, tickSize: 0, tickFormat: label(width) },
      marks: [
        Plot.barX(ranked, { ...at, fill: "var(--blue)", rx2: 3 }),
        Plot.text(ranked, {
          ...at,
          text: ({ coverage }: Source) => score(coverage),
          textAnchor: "start",
          dx: 5,
        }),
        Plot.tip(ranked, Plot.pointerY({ ...at, title: describe })),
      ],
    }),
  };
}
