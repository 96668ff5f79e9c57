import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SentenceEdit, Word } from "treefold";
import { Checkbox } from "../../lib/controls/fields.tsx";
import type { Annotator } from "./annotator.ts";
import type { View } from "./views.ts";

interface Props {
  annotator: Annotator;
  view: View;
  word: Word;
  /** Takes the focus from a button that is about to go. */
  onDone: () => void;
}

/** What can be done to the selected word beyond setting its values. */
export function WordActions({ annotator, view, word: { id: word, form }, onDone }: Props) {
  const [typed, setTyped] = useState<string>();
  const [multiword, setMultiword] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [typed === undefined]);
  const { words, multiword_tokens } = view.sentence;
  const startsToken = !multiword_tokens.some(({ first, last }) => first < word && word <= last);
  const button = (text: string, act: () => unknown) => (
    <button key={text} type="button" class="small" onClick={() => void act()}>
      {text}
    </button>
  );
  const leaving = (act: () => unknown) => () => {
    onDone();
    act();
  };
  const edit = (edit: SentenceEdit) => leaving(() => annotator.edit(edit));

  if (typed !== undefined) {
    const split = edit({ kind: "split-word", word, forms: typed.trim().split(/\s+/), multiword });
    const cancel = leaving(() => setTyped(undefined));
    return (
      <form
        class="controls downloads"
        onSubmit={(event) => {
          event.preventDefault();
          split();
        }}
        onKeyDown={({ key }) => key === "Escape" && cancel()}
      >
        <label class="field">
          Words, with spaces between
          <input
            ref={field}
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
        {button("Cancel", cancel)}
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
        button(
          "New sentence from here",
          leaving(() => annotator.splitSentence(word)),
        )}
    </>
  );
}
