import { useState } from "preact/hooks";
import type { SentenceEdit, Word } from "treefold";
import { Checkbox } from "../../lib/controls/fields.tsx";
import type { Annotator } from "./annotator.ts";
import type { View } from "./views.ts";

interface Props {
  annotator: Annotator;
  view: View;
  word: Word;
}

/** What can be done to the selected word beyond setting its values. */
export function WordActions({ annotator, view, word: { id: word, form } }: Props) {
  const [typed, setTyped] = useState<string>();
  const [multiword, setMultiword] = useState(false);
  const { words, multiword_tokens } = view.sentence;
  const startsToken = !multiword_tokens.some(({ first, last }) => first < word && word <= last);
  const button = (text: string, act: () => unknown) => (
    <button key={text} type="button" class="small" onClick={() => void act()}>
      {text}
    </button>
  );
  const edit = (edit: SentenceEdit) => () => annotator.edit(edit);

  if (typed !== undefined) {
    const split = edit({ kind: "split-word", word, forms: typed.trim().split(/\s+/), multiword });
    return (
      <form
        class="controls downloads"
        onSubmit={(event) => {
          event.preventDefault();
          void split();
        }}
      >
        <label class="field">
          Words, with spaces between
          <input
            ref={(input) => {
              if (typed === form) input?.focus();
            }}
            dir="auto"
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Checkbox label="Keep as one token" checked={multiword} onChange={setMultiword} />
        <button type="submit" class="small">
          Split
        </button>
        {button("Cancel", () => setTyped(undefined))}
      </form>
    );
  }
  const mend = ({ column, suggestion }: View["slips"][number]) =>
    suggestion &&
    button(`Use ${suggestion}`, edit({ kind: "set", word, values: { [column]: suggestion } }));
  return (
    <>
      {view.slips.filter((slip) => slip.word === word).map(mend)}
      {button("Split word", () => setTyped(form))}
      {word < words.length && button("Join with next word", edit({ kind: "join-words", word }))}
      {word > 1 &&
        startsToken &&
        button("New sentence from here", () => annotator.splitSentence(word))}
    </>
  );
}
