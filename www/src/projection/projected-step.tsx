import { useMemo } from "preact/hooks";
import type { ProjectionSummary } from "treefold";
import { TreebankPicker } from "../data/treebank-fields.tsx";
import { chosen, projFiles } from "../data/treebanks.ts";
import { download } from "../export/download.ts";
import { DownloadButton } from "../export/downloads.tsx";
import { shortName, stemOf, withEntry } from "../files/names.ts";
import { textFile } from "../files/read.ts";
import { withUndo } from "../files/undo.tsx";
import { sameContent } from "../files/upload.ts";
import { PROJECT } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { best } from "../ui/best.ts";
import { Chart } from "../ui/chart.tsx";
import { count, integer, score } from "../ui/format.ts";
import { Numbers } from "../ui/numbers.tsx";
import { Notes, Reading, Step } from "../ui/step.tsx";
import { coverageFigure } from "./figure.ts";
import { Sentences } from "./sentences.tsx";
import { projection, target } from "./state.ts";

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
      <Reading>{read(summary)}</Reading>
      <Sentences sentences={summary.sentences} />
      <h3>Coverage by translation</h3>
      <Chart figure={figure} />
      <Numbers
        caption="How well each translation matches the target"
        columns={["Translation", "Coverage (%)", "Sentences translated"]}
        rows={summary.sources.map((it) => [it.name, score(it.coverage), integer(it.sentences)])}
      />
      <Notes notes={summary.notes} />
      {projection.complete && <UseIt projected={summary.projected} />}
    </>
  );
}

function read({ sources, sentences, tagging_accuracy }: ProjectionSummary): string {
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
