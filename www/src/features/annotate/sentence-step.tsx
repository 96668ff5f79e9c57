import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DepTree, EditableColumn } from "treefold/dep-tree";
import { latinKey } from "../../../../pkg/src/dep-tree/editor/edits.ts";
import { Pager } from "../../lib/controls/pager.tsx";
import { capitalised, count, integer, list } from "../../lib/format.ts";
import { Problem, Step } from "../../lib/step.tsx";
import { SentenceLine } from "../../lib/text/sentence-line.tsx";
import { TreeEditor } from "../tree-viewer/index.ts";
import type { Annotator } from "./annotator.ts";
import { completionsOf, editOf, marksOf } from "./marks.ts";
import { MoreText, SentenceTools, Settings } from "./sentence-tools.tsx";
import { SuspectBar, suspectIn } from "./suspect-bar.tsx";
import type { View } from "./views.ts";
import { WordActions } from "./word-actions.tsx";
import { keepWorkersAwake } from "./workers.ts";

const COLUMNS = ["form", "lemma", "upos", "xpos", "feats", "head", "deprel"] as const;

const STATUS = { raw: "Not begun", draft: "Draft", approved: "Approved" };

interface Props {
  annotator: Annotator;
  /** Whether it replaces a form, whose button had the focus. */
  takesFocus: boolean;
  /** The choice of a treebank. */
  children: ComponentChildren;
}

export function SentenceStep({ annotator, takesFocus, children }: Props) {
  const { project } = annotator;
  const [view, sentences] = [annotator.view.value, project.sentences.value];
  const approved = project.approved.value.length;
  useEffect(keepWorkersAwake, []);
  useShortcuts(annotator);
  return (
    <Step
      id="annotating"
      title="Annotate"
      explanation="Correct what is wrong, and the parser guesses the rest again around it. Only the sentences that you approve become training data."
    >
      <div class="controls spread">
        {children}
        {view && (
          <Pager
            position={
              sentences.findIndex(({ place }) => place >= view.stored.place) + 1 || sentences.length
            }
            total={sentences.length}
            onChange={(position) => void annotator.goTo(sentences[position - 1]?.place ?? 0)}
          />
        )}
      </div>
      {project.overrode.value && (
        <p class="note warning" role="alert">
          Another tab changed the same sentence at the same time. Undo brings its version back.{" "}
          <button type="button" class="small" onClick={() => (project.overrode.value = false)}>
            Keep mine
          </button>
        </p>
      )}
      {view ? <Sentence {...{ annotator, view, takesFocus }} /> : <Actions annotator={annotator} />}
      <p class="note">
        {integer(approved)} of {count(sentences.length, "sentence")} approved.{" "}
        <ParserNote annotator={annotator} />
      </p>
      {view && <SentenceTools annotator={annotator} view={view} />}
      <MoreText annotator={annotator} />
      <Settings annotator={annotator} />
    </Step>
  );
}

function Sentence({ annotator, view, takesFocus }: Omit<Props, "children"> & { view: View }) {
  const { sentence, stored } = view;
  const tree = useRef<DepTree>(null);
  const [selected, setSelected] = useState<number>();
  const [visit, refusal] = [annotator.visit.value, annotator.refusal.value];
  const inventory = annotator.learner.inventory.value;
  const completions = useMemo(() => completionsOf(inventory, view), [inventory, view]);
  const suspect = suspectIn(annotator, view);
  useLayoutEffect(() => setSelected(undefined), [visit]);
  useLayoutEffect(() => suspect && setSelected(suspect.word), [visit, suspect?.key]);
  useEffect(() => (takesFocus ? tree.current?.focus() : undefined), []);

  // A new sentence is read from its top, which a tall tree has scrolled away.
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isAbove = (text.current?.getBoundingClientRect().top ?? 0) < 0;
    if (isAbove) text.current?.scrollIntoView();
  }, [visit]);

  // The tree has already drawn an edit that was then refused.
  useLayoutEffect(() => {
    if (refusal && tree.current) Object.assign(tree.current, { marks: marksOf(view), sentence });
  }, [refusal]);

  // Approving accepts every value, so each column in use is on show.
  const isUsed = (column: EditableColumn) => sentence.words.some((word) => word[column]);
  const rows = (["upos", "xpos", "lemma", "feats"] as const).filter(
    (it) => it === "upos" || isUsed(it),
  );
  const word = sentence.words[Math.min(selected ?? 0, sentence.words.length) - 1];
  const forms = sentence.words.map(({ form }) => form);
  return (
    <>
      <SuspectBar {...{ annotator, view, suspect }} />
      <div ref={text} class="annotated-text" aria-busy={annotator.isBusy}>
        <p class="note">
          <span class={`status ${stored.status}`}>{STATUS[stored.status]}</span>{" "}
          {stored.id && (
            <>
              sent_id <bdi>{stored.id}</bdi>
            </>
          )}
        </p>
        <SentenceLine forms={forms} text={stored.text} />
      </div>
      <TreeEditor
        sentence={sentence}
        sentenceKey={visit}
        marks={marksOf(view)}
        completions={completions}
        columns={COLUMNS}
        rows={rows}
        selected={suspect?.word}
        treeRef={tree}
        onSelect={setSelected}
        onEdit={(edit) => void annotator.edit(...editOf(edit, view))}
      >
        {word && (
          <WordActions
            key={`${word.id} ${word.form}`}
            {...{ annotator, view, word }}
            onDone={() => tree.current?.focus()}
          />
        )}
      </TreeEditor>
      <Actions
        annotator={annotator}
        onApprove={(word) => {
          if (tree.current && word) tree.current.selected = word;
          if (word) setSelected(word);
          tree.current?.focus();
          if (!word) void annotator.approve();
        }}
      />
    </>
  );
}

interface ActionsProps {
  annotator: Annotator;
  /** Gets the word that stands in the way, if one does. */
  onApprove?: (word: number | undefined) => void;
}

function Actions({ annotator, onApprove }: ActionsProps) {
  const [view, history] = [annotator.view.value, annotator.project.history.value];
  const isApproved = view?.stored.status === "approved";
  const [word, obstacle] = (isApproved ? undefined : view?.obstacle) ?? [];
  const reparsed = annotator.reparsed.value.map(
    (id) => `“\u2068${view?.sentence.words[id - 1]?.form ?? ""}\u2069”`,
  );
  const reverse = (action: "undo" | "redo") => (
    <button
      type="button"
      aria-disabled={history[action].length === 0}
      onClick={() => void annotator.reverse(action)}
    >
      {capitalised(action)}
    </button>
  );
  return (
    <div class="annotate-actions">
      <div class="controls downloads">
        {view && (
          <button
            type="button"
            class={word ? "approve" : "approve primary"}
            aria-keyshortcuts="Control+Enter"
            onClick={() => onApprove?.(word)}
          >
            {isApproved ? "Next to do" : "Approve"}
          </button>
        )}
        {view && !isApproved && (
          <button type="button" onClick={() => void annotator.skip()}>
            Skip
          </button>
        )}
        {reverse("undo")}
        {reverse("redo")}
        <span class="note hint">Ctrl+Enter approves, Ctrl+Z undoes.</span>
      </div>
      <p class="note" aria-live="polite">
        {obstacle && !annotator.refusal.value && `${capitalised(obstacle)}. `}
        {reparsed.length > 0 &&
          `Parsing again changed ${reparsed.length > 4 ? count(reparsed.length, "word") : list(reparsed)}.`}
      </p>
      {annotator.refusal.value && <Problem>{annotator.refusal.value.message}</Problem>}
    </div>
  );
}

function ParserNote({ annotator }: { annotator: Annotator }) {
  const { trained, isTraining, problem } = annotator.learner;
  const isOpen = annotator.view.value && annotator.view.value.stored.status !== "approved";
  return (
    <>
      <span class="parser-note" aria-busy={isTraining.value}>
        {trained.value
          ? `The parser has learnt from ${integer(trained.value.sentences)}${isTraining.value ? ", and is learning again…" : "."}`
          : isTraining.value
            ? "The parser is learning…"
            : "The parser learns once you approve one."}
      </span>{" "}
      {isOpen && annotator.hasNewerParser.value && (
        <button type="button" class="small" onClick={() => void annotator.refresh()}>
          Guess again
        </button>
      )}
      {problem.value && <span class="error"> Training failed: {problem.value}</span>}
    </>
  );
}

function useShortcuts(annotator: Annotator): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const [target] = event.composedPath();
      const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      const isInTree = event.target instanceof Element && event.target.matches("dep-tree");
      const key = latinKey(event);
      if (key === "Enter" && (isInTree || !isTyping)) {
        // A key that is held down would approve sentences unseen.
        if (!event.repeat) void annotator.approve();
      } else if ((key === "z" || key === "y") && !isTyping) {
        void annotator.reverse(key === "y" || event.shiftKey ? "redo" : "undo");
      } else {
        return;
      }
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [annotator]);
}
