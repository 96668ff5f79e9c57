// What is needed now and then, folded away under the tree.
import { useLayoutEffect, useState } from "preact/hooks";
import { Checkbox, Select } from "../../lib/controls/fields.tsx";
import { currentModel } from "../../state/model/current.ts";
import type { Annotator } from "./annotator.ts";
import { TextFields } from "./text-fields.tsx";
import type { View } from "./views.ts";

export function SentenceTools({ annotator, view }: { annotator: Annotator; view: View }) {
  // What is typed outlasts new guesses, but not an edit or another sentence.
  const [typing, setTyping] = useState<{ from: string; typed: string }>();
  useLayoutEffect(() => setTyping(undefined), [view.stored.conllu, annotator.visit.value]);
  const { from, typed } = typing ?? { from: view.conllu, typed: view.conllu };
  const isLast = annotator.project.sentences.value.at(-1)?.place === view.stored.place;
  const button = (text: string, act: () => Promise<void>) => (
    <button type="button" class="small" onClick={() => void act()}>
      {text}
    </button>
  );
  return (
    <details>
      <summary>Join, remove or retype this sentence</summary>
      <div class="controls downloads">
        {!isLast && button("Join with next sentence", () => annotator.joinNextSentence())}
        {button("Remove sentence", () => annotator.removeSentence())}
        {view.stored.status === "approved" &&
          button("Take approval back", () => annotator.edit({ kind: "reopen" }, false))}
      </div>
      <div class="annotate-text">
        <textarea
          class="conllu"
          aria-label="This sentence as CoNLL-U"
          rows={8}
          wrap="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyping({ from, typed: currentTarget.value })}
        />
        <div class="controls downloads">
          {button("Use these lines", () => annotator.retype(from, typed))}
          <span class="note">For comments, DEPS, MISC and empty nodes.</span>
        </div>
      </div>
    </details>
  );
}

export function MoreText({ annotator }: { annotator: Annotator }) {
  return (
    <details>
      <summary>Add more text</summary>
      <TextFields
        action="Add this text"
        fileAction="Add a text file"
        onTake={(file, options) => annotator.addText(file, options)}
      />
    </details>
  );
}

const ORDERS = [
  ["text", "in the order of the text"],
  ["doubt", "the most doubtful first"],
] as const;

export function Settings({ annotator }: { annotator: Annotator }) {
  const { project } = annotator;
  const { order = "text", conventions, usesPageModel = false } = project.details.value;
  const convention = (key: keyof typeof conventions, label: string) => (
    <Checkbox
      label={label}
      checked={conventions[key]}
      onChange={(checked) => {
        project.update({ conventions: { ...conventions, [key]: checked } });
        void annotator.refresh();
      }}
    />
  );
  return (
    <details>
      <summary>Settings</summary>
      <div class="controls">
        <Select
          label="Offer sentences"
          value={order}
          options={ORDERS}
          onChange={(order) => project.update({ order })}
        />
        {currentModel.value && (
          <Checkbox
            label={`Guess with the page’s model, ${currentModel.value.name}`}
            checked={usesPageModel}
            onChange={(usesPageModel) => project.update({ usesPageModel })}
          />
        )}
        {convention("universal", "Approve only UD’s tags and labels")}
        {convention("enhanced", "Give every sentence DEPS")}
        {convention("several_roots", "Allow several roots")}
      </div>
    </details>
  );
}
