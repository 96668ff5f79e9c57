// Between the tree editor's terms and those of the library.
import type { Inventory, SentenceEdit, Word } from "treefold";
import type { Completions, EditableColumn, WordEdit, WordMark } from "treefold/dep-tree";
import type { View } from "./views.ts";

const COLUMNS = ["lemma", "upos", "xpos", "feats", "head", "deprel"] as const;

/** A guessed head is marked as doubtful below this chance of being right. */
const SURE_FROM = 0.7;

export function marksOf({ stored, sentence, unchecked, slips }: View): WordMark[] {
  const ofWord = (word: Word, at: number): WordMark[] => {
    const { id, confidence = 1 } = word;
    const marks = COLUMNS.filter((column) => word[column] !== undefined).map((column): WordMark => {
      return { word: id, column, kind: unchecked[at]?.includes(column) ? "guessed" : "set" };
    });
    if (confidence >= SURE_FROM || !unchecked[at]?.includes("head")) return marks;
    const message = `The parser gives this head a chance of ${Math.round(confidence * 100)}%.`;
    return [...marks, { word: id, column: "head", kind: "doubtful", message }];
  };
  return [
    ...(stored.status === "approved" ? [] : sentence.words.flatMap(ofWord)),
    ...slips.map(({ word, column, message }): WordMark => ({
      word,
      column,
      kind: "slip",
      message,
    })),
  ];
}

/** The treebank's own values, the commonest first, and then the rest of UD's. */
export function completionsOf(inventory: Inventory, view: View): Completions {
  const values = (counted: Inventory["upos"], column: EditableColumn, more: string[] = []) => {
    const here = view.sentence.words.flatMap((word) => String(word[column] ?? "").split("|"));
    return [...new Set([...counted.map(({ value }) => value), ...more, ...here])].filter(Boolean);
  };
  return {
    upos: values(inventory.upos, "upos", view.allowed_tags),
    xpos: values(inventory.xpos, "xpos"),
    feats: values(inventory.features, "feats"),
    deprel: values(inventory.deprel, "deprel", view.allowed_labels),
  };
}

/** The edit, and whether it changes a value on show. A space divides a word that had none. */
export function editOf({ word, changes }: WordEdit, view: View): [SentenceEdit, boolean] {
  const shown = view.sentence.words[word - 1];
  const forms = changes.form?.trim().split(/\s+/) ?? [];
  if (forms.length > 1 && !/\s/.test(shown?.form ?? "")) {
    return [{ kind: "split-word", word, forms, multiword: false }, true];
  }
  const entries = Object.entries(changes).map(([column, value]) => {
    return [column as EditableColumn, String(value ?? "")] as const;
  });
  const isCorrection = entries.some(([column, value]) => value !== String(shown?.[column] ?? ""));
  return [{ kind: "set", word, values: Object.fromEntries(entries) }, isCorrection];
}
