import { h } from "preact";
import "treefold/dep-tree";
import type { TreeSentence } from "treefold/dep-tree";
import { RunBar } from "../../lib/runs/run-bar.tsx";
import { awaited } from "../../state/catalogue/treebank-link.ts";
import { comparison, TRAIN } from "../../state/comparison.ts";
import { checkedFiles, loading, loadProblem, usingSample } from "../../state/treebanks/files.ts";
import { dataNeeds } from "../../state/treebanks/readiness.ts";
import { DataStep, DropZone, SettingsFields } from "../data/index.ts";
import { JackknifingStep, sweep } from "../jackknifing/index.ts";
import { ParsersStep, TreesStep } from "../parsers/index.ts";
import { Paths } from "./paths.tsx";
import { ResultsSoFar } from "./results-so-far.tsx";

/** The parsers go first: the first of them to finish brings trees and a chart. */
const RUNS = [comparison, sweep];

/** The first visit: the two paths, one button, and a result of each kind. */
export function StartView() {
  const arriving = loading.value && checkedFiles.value.length === 0;
  const needsAttention = loadProblem.value !== undefined || awaited.value.length > 0;
  const onSample = (usingSample.value || arriving) && !needsAttention;
  const begun = RUNS.some((run) => run.status.value.state !== "idle");
  return (
    <>
      <Welcome illustrated={onSample} />
      <Paths />
      {!onSample && <DataStep />}
      <RunBar runs={RUNS} action={TRAIN} needs={dataNeeds.value} />
      <ResultsSoFar />
      {begun && (
        <>
          <TreesStep />
          <ParsersStep />
          <JackknifingStep />
        </>
      )}
      {onSample && <OwnData />}
    </>
  );
}

function OwnData() {
  return (
    <section class="own-data" aria-label="Data">
      <p class="note">
        The English sample is model-labelled: good for learning the method, not for quoting scores.
        Bring a treebank of your own, or <a href="#data">pick another</a>.
      </p>
      <DropZone />
      <SettingsFields />
    </section>
  );
}

const EXAMPLE: TreeSentence = {
  forms: ["We", "book", "a", "table"],
  tree: {
    heads: [2, 0, 4, 2],
    labels: ["nsubj", "root", "det", "obj"],
    upos: ["PRON", "VERB", "DET", "NOUN"],
  },
};

export function Welcome({ illustrated }: { illustrated: boolean }) {
  return (
    <section class="welcome" aria-labelledby="welcome-title">
      <div>
        <h2 id="welcome-title">Teach this tab some grammar</h2>
        <p>
          A <dfn>tagger</dfn> guesses what kind of word each word is, and a <dfn>parser</dfn> links
          each word to the one that it depends on, its <dfn>head</dfn>. Both learn from a{" "}
          <dfn>treebank</dfn> of solved sentences. Train them now, and see how they do on sentences
          that they have never met.
        </p>
      </div>
      {illustrated && h("dep-tree", { sentence: EXAMPLE })}
    </section>
  );
}
