// What is needed now and then, folded away under the tree.
import { useLayoutEffect, useState } from "preact/hooks";
import { Checkbox, Select } from "../../lib/controls/fields.tsx";
import { currentModel } from "../../state/model/current.ts";
import type { Annotator } from "./annotator.ts";
import { TextFields } from "./text-fields.tsx";
import type { View } from "./views.ts";

interface Typing {
  /** The lines that it began with. */
  from: string;
  typed: string;
  isRefused?: boolean;
}

export function SentenceTools({ annotator, view }: { annotator: Annotator; view: View }) {
  const [typing, setTyping] = useState<Typing>();
  useLayoutEffect(() => setTyping(undefined), [annotator.visit.value]);
  const { from, typed } = typing ?? { from: view.conllu, typed: view.conllu };

  /** Refused lines stay, to be mended. */
  async function takeLines(): Promise<void> {
    if (!typing) return;
    await annotator.retype(from, typed);
    const left = annotator.refusal.peek() && { ...typing, isRefused: true };
    setTyping((now) => (now === typing ? left : now));
  }
  const isLast = annotator.project.sentences.value.at(-1)?.place === view.stored.place;
  const button = (text: string, act: () => unknown) => (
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
          // Looking something up in another window ends no edit.
          onBlur={() => document.hasFocus() && !typing?.isRefused && void takeLines()}
        />
        <div class="controls downloads">
          {button("Use these lines", takeLines)}
          {typing?.isRefused && button("Discard them", () => setTyping(undefined))}
          <span class="note">
            {typing?.isRefused
              ? "These lines are not in use."
              : "For comments, DEPS, MISC and empty nodes."}
          </span>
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
        if (key === "enhanced" && checked) void annotator.completeDeps();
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
