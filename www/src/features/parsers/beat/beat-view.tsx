import { useMemo, useRef } from "preact/hooks";
import type { ComparisonSummary } from "treefold";
import type { WordEdit } from "treefold/dep-tree";
import { faultsOf } from "../../../../../pkg/src/dep-tree/editor/marks.ts";
import { best, groupBy } from "../../../lib/collections.ts";
import { Pager } from "../../../lib/controls/pager.tsx";
import { digest } from "../../../lib/digest.ts";
import { Awaiting, RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { comparison, TRAIN } from "../../../state/comparison.ts";
import type { Attempt } from "../../../state/storage/schema.ts";
import { dataNeeds } from "../../../state/treebanks/readiness.ts";
import { ChosenData } from "../../data/index.ts";
import { TreeEditor } from "../../tree-viewer/index.ts";
import { goldOf } from "../examples.ts";
import { Standings } from "./standings.tsx";
import { attempts, keepAttempt, wantedSentence } from "./state.ts";

/** A sentence of about this many words takes a few minutes. */
const WORDS = 10;

export function BeatView() {
  // The sentence depends on every parser, and must not change under the student's hands.
  const summary =
    comparison.status.value.state === "running" ? undefined : comparison.summary.value;
  return (
    <>
      <Step
        id="beat"
        title="Beat the parser"
        explanation={
          <>
            Give each word of a test sentence its head and its label. Like the parsers, you see only
            the words. Then hand it in, and your tree is scored against the treebank’s as theirs
            are. “Copy link” gives a class the same sentence, without your tree.
          </>
        }
      >
        <ChosenData />
      </Step>
      <RunBar runs={[comparison]} action={TRAIN} needs={dataNeeds.value} />
      <Step
        id="beat-tree"
        title="Your tree"
        explanation="Click a head and then its dependent, or drag from one to the other. Then give the arc its label."
        run={comparison}
      >
        {summary && summary.systems.length > 0 ? (
          <Contest summary={summary} />
        ) : (
          <Awaiting run={comparison} action={TRAIN} result="a sentence to annotate" />
        )}
      </Step>
    </>
  );
}

/** The position of a short sentence with a whole gold tree, if possible one that no parser gets right. */
function suggestion({ sentences, systems }: ComparisonSummary): number {
  const merits = sentences.map((sentence, at) => {
    const { heads } = goldOf(sentence);
    if (heads.includes(undefined)) return -Infinity;
    const canBeWon = systems.every(({ trees }) =>
      heads.some((head, word) => head !== trees[at]?.heads[word]),
    );
    return (canBeWon ? WORDS : 0) - Math.abs(heads.length - WORDS);
  });
  return (best([...merits.keys()], (at) => merits[at] ?? 0) ?? 0) + 1;
}

function Contest({ summary }: { summary: ComparisonSummary }) {
  const { sentences } = summary;
  const suggested = useMemo(() => suggestion(summary), [summary]);
  const labels = useMemo(() => {
    const used = groupBy(
      sentences.flatMap(({ gold }) => gold.labels),
      (label) => label,
    );
    return used.sort((a, b) => b.files.length - a.files.length).map(({ name }) => name);
  }, [sentences]);
  const controls = useRef<HTMLDivElement>(null);
  const position = Math.min(wantedSentence.value ?? suggested, sentences.length);
  const sentence = sentences[position - 1];
  if (!sentence) return null;

  const { forms } = sentence;
  const key = digest(forms);
  const blank = {
    heads: forms.map(() => undefined),
    labels: forms.map(() => ""),
    isHandedIn: false,
  };
  const attempt = attempts.value.get(key) ?? blank;
  return (
    <>
      <div ref={controls} class="controls" tabIndex={-1}>
        <button type="button" class="small" onClick={() => keepAttempt(key, undefined)}>
          Start this sentence again
        </button>
        <Pager
          position={position}
          total={sentences.length}
          onChange={(next) => (wantedSentence.value = next)}
        />
      </div>
      {attempt.isHandedIn ? (
        <Standings key={key} summary={summary} index={position - 1} attempt={attempt} />
      ) : (
        <Blind
          {...{ forms, labels, attempt }}
          onChange={(next) => {
            // The button that has the focus is about to go.
            if (next.isHandedIn) controls.current?.focus();
            keepAttempt(key, next);
          }}
        />
      )}
    </>
  );
}

interface BlindProps {
  forms: string[];
  /** Those of the whole test set, which give nothing away. */
  labels: string[];
  attempt: Attempt;
  onChange: (attempt: Attempt) => void;
}

function Blind({ forms, labels, attempt, onChange }: BlindProps) {
  function edit({ word, changes }: WordEdit): void {
    const { head = attempt.heads[word - 1], deprel = attempt.labels[word - 1] ?? "" } = changes;
    onChange({
      ...attempt,
      heads: attempt.heads.with(word - 1, head ?? undefined),
      labels: attempt.labels.with(word - 1, deprel),
    });
  }
  const hasCycle = faultsOf(attempt.heads).some(({ kind }) => kind === "cycle");
  const isReady = !hasCycle && !attempt.heads.includes(undefined);
  return (
    <>
      <TreeEditor
        sentence={{ forms, tree: attempt }}
        sentenceKey={forms.join("\t")}
        columns={["head", "deprel"]}
        rows={[]}
        completions={{ deprel: labels }}
        onEdit={edit}
      />
      <div class="controls">
        <button
          type="button"
          class="primary"
          aria-disabled={!isReady}
          onClick={() => isReady && onChange({ ...attempt, isHandedIn: true })}
        >
          Hand it in
        </button>
        <p class="note">
          {isReady
            ? "A word without a label counts for UAS, but not for LAS."
            : "Every word needs a head first, and there must be no cycle."}
        </p>
      </div>
    </>
  );
}
