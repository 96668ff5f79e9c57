import { useEffect, useState } from "preact/hooks";
import type { EditableColumn, TreeSentence, WordEdit, WordMark } from "treefold/dep-tree";
import { Problem } from "../../../lib/step.tsx";
import { quote } from "../../../lib/text/word-names.ts";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { TreeEditor } from "../../tree-viewer/index.ts";
import {
  canJoin,
  joined,
  knownValues,
  partOfSpeech,
  retagged,
  retyped,
  sameTag,
  TAG_COLUMNS,
  valuesIn,
} from "./edits.ts";
import type { Tag, Word } from "./words.ts";

interface Props {
  model: OpenedModel;
  trees: TreeSentence;
  sentenceKey: string;
  words: readonly Word[];
  /** The tagger's. Missing while `trees` is not yet for `words`, when nothing can be changed. */
  predicted: readonly Tag[] | undefined;
  onChange: (words: Word[]) => void;
}

/** The parser's tree, in which the words and their tags are the user's to change. */
export function EditedTree({ model, trees, sentenceKey, words, predicted, onChange }: Props) {
  const [selected, setSelected] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => setRefusal(undefined), [sentenceKey, model]);
  const columns = TAG_COLUMNS.filter((column) => knownValues(model.tags, column).length > 0);
  const tagOf = (word: number) => words[word - 1]?.tag ?? predicted?.[word - 1] ?? [];

  function edit({ word, changes }: WordEdit): void {
    setRefusal(undefined);
    const [index, own] = [word - 1, words[word - 1]];
    const [usual, column] = [predicted?.[index], columns.find((it) => it in changes)];
    if (!own || !usual) return;
    if (changes.form !== undefined && changes.form !== own.form) {
      onChange(retyped(words, index, changes.form));
    }
    if (!column) return;
    const value = changes[column] ?? "";
    const unknown = valuesIn(value, column).find(
      (it) => !knownValues(model.tags, column).includes(it),
    );
    if (unknown) {
      setRefusal(`The model has never seen ${quote(unknown)}, so its parsers cannot read that.`);
      return;
    }
    const tag = retagged(model.tags, tagOf(word), usual, column, value);
    if (sameTag(tag, tagOf(word))) return;
    onChange(words.with(index, { ...own, tag: sameTag(tag, usual) ? undefined : tag }));
  }

  /** XPOS and features are offered as they occur with the word's UPOS. */
  function offers(wanted: EditableColumn, word: number): string[] {
    const column = columns.find((it) => it === wanted);
    const kin = model.tags.filter((tag) => partOfSpeech(tag) === partOfSpeech(tagOf(word)));
    return column ? knownValues(column === columns[0] ? model.tags : kin, column) : [];
  }

  const marks = words.flatMap(({ tag }, index) =>
    tag ? columns.map((column): WordMark => ({ word: index + 1, column, kind: "set" })) : [],
  );
  const index = Math.min(selected, words.length) - 1;
  return (
    <>
      <TreeEditor
        controlled
        sentence={trees}
        {...{ sentenceKey, marks }}
        columns={["form", ...columns]}
        rows={model.has_lemmatizer ? ["upos", "lemma"] : ["upos"]}
        completions={offers}
        onSelect={setSelected}
        onEdit={edit}
      >
        <button
          type="button"
          class="small"
          disabled={index < 0 || !canJoin(words, index)}
          onClick={() => predicted && onChange(joined(words, index))}
        >
          Join with the next word
        </button>
        <span class="note">A space in the form splits the word, and no form removes it.</span>
      </TreeEditor>
      {refusal && <Problem>{refusal}</Problem>}
    </>
  );
}
