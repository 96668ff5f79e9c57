import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isRightToLeft } from "../../../../../pkg/src/dep-tree/direction.ts";
import { Select } from "../../../lib/controls/fields.tsx";
import { quote } from "../../../lib/text/word-names.ts";
import { widthOfWord } from "../../../lib/text/word-width.ts";
import { canJoin, joined, nearestTag, partOfSpeech, retyped, sameTag } from "./edits.ts";
import { type Tag, tokensOf, type Word } from "./words.ts";

interface Props {
  words: readonly Word[];
  /** The tagger's, once they are in. */
  predicted: readonly Tag[] | undefined;
  /** Missing if the model predicts none. */
  lemmas: readonly (string | undefined)[] | undefined;
  disabled: boolean;
  /** The tags that the model knows. */
  known: readonly Tag[];
  onChange: (words: Word[]) => void;
}

const detailOf = ([, ...details]: Tag) => details.filter((it) => it !== "_").join(" ") || "none";

/** The words as fields, each with its tag and lemma. Those of a multiword token stand under it. */
export function WordEditor({ words, predicted, lemmas, disabled, known, onChange }: Props) {
  const parts = useMemo(() => [...new Set(known.map(partOfSpeech))].sort(), [known]);
  function setTag(index: number, tag: Tag): void {
    const own = sameTag(tag, predicted?.[index] ?? []) ? undefined : tag;
    onChange(words.map((word, at) => (at === index ? { ...word, tag: own } : word)));
  }
  function field({ form, tag }: Word, index: number) {
    const shown = tag ?? predicted?.[index];
    return (
      <div key={index} class={tag ? "word changed" : "word"}>
        <FormField
          label={`Word ${index + 1}`}
          form={form}
          onChange={(text) => onChange(retyped(words, index, text))}
        />
        <Select
          quiet
          label={`Tag of word ${index + 1}`}
          value={shown ? partOfSpeech(shown) : ""}
          options={shown ? parts.map((part) => [part, part]) : [["", "…"]]}
          onChange={(part) => setTag(index, nearestTag(known, part, predicted?.[index] ?? []))}
        />
        {lemmas && (
          <bdi class="lemma" title="Lemma">
            {lemmas[index]}
          </bdi>
        )}
        {canJoin(words, index) && (
          <button
            type="button"
            title="Join these words"
            aria-label={`Join words ${index + 1} and ${index + 2}`}
            onClick={() => onChange(joined(words, index))}
          >
            +
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      <fieldset class="bare" role="presentation" disabled={disabled}>
        <ol class="word-editor" dir={isRightToLeft(words.map(({ form }) => form)) ? "rtl" : "ltr"}>
          {tokensOf(words).map((token) => (
            <li key={token.start}>
              {token.words.length > 1 && (
                <bdi class="token" title="One token of the text, which stands for these words">
                  {token.form}
                </bdi>
              )}
              <div class="words">
                {token.words.map((word, at) => field(word, token.start + at))}
              </div>
            </li>
          ))}
        </ol>
      </fieldset>
      {words.map(({ form, tag }, index) => {
        const kin = tag ? known.filter((it) => partOfSpeech(it) === partOfSpeech(tag)) : [];
        if (!tag || kin.length < 2) return null;
        return (
          <Select
            key={index}
            label={`Features of ${quote(form)}`}
            value={tag.join("\t")}
            options={kin.map((it) => [it.join("\t"), detailOf(it)] as const).sort()}
            onChange={(chosen) => setTag(index, chosen.split("\t"))}
          />
        );
      })}
    </>
  );
}

interface FormProps {
  label: string;
  form: string;
  onChange: (text: string) => void;
}

/** Is written to only by edits: a tree that arrives must not overwrite what is being typed. */
function FormField({ label, form, onChange }: FormProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = form;
  }, [form]);
  return (
    <input
      ref={input}
      type="text"
      dir="auto"
      aria-label={label}
      spellcheck={false}
      style={{ width: `${widthOfWord(form) / 16 + 1.25}rem` }}
      onChange={({ currentTarget }) => {
        const text = currentTarget.value;
        currentTarget.value = form; // The edit may leave this place with the form that it had.
        onChange(text);
      }}
    />
  );
}
