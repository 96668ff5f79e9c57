// What an edit is, and what it does to a sentence. It needs no browser.
import { COLUMNS, ID, isWord, rowsOf, valueOf } from "../conllu.ts";
import type { ConlluRow, Sentence, WordSentence } from "../sentence.ts";

export type EditableColumn = "form" | "head" | "deprel" | "upos" | "xpos" | "feats" | "lemma";
export type TextColumn = Exclude<EditableColumn, "head">;

/** A change to one word. An empty text, or a head of `null`, clears the column. */
export interface WordEdit {
  /** Counts from 1. */
  readonly word: number;
  readonly changes: { readonly head?: number | null } & Readonly<
    Partial<Record<TextColumn, string>>
  >;
}

/** What each column is called, and the key that opens its field. In the order of the panel. */
export const FIELDS = {
  form: { name: "Form", key: "w" },
  head: { name: "Head", key: "h" },
  deprel: { name: "Label", key: "l" },
  upos: { name: "UPOS", key: "t" },
  xpos: { name: "XPOS", key: "x" },
  lemma: { name: "Lemma", key: "m" },
  feats: { name: "Features", key: "f" },
} satisfies Record<EditableColumn, object>;

/** The key's name, with letters in lower case. On a Hebrew or Russian keyboard, a letter is known by its place. */
export function latinKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const name = /^[ -~]+$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "");
  return name.length === 1 ? name.toLowerCase() : name;
}

export const EDITABLE_COLUMNS = Object.keys(FIELDS) as EditableColumn[];

/** The columns that an attribute lists, in its order. */
export const columnsIn = (list: string) =>
  list.split(/\s+/).flatMap((name) => EDITABLE_COLUMNS.find((it) => it === name) ?? []);

const indexOf = (column: string) => COLUMNS.indexOf(column.toUpperCase());

/** A word's columns as text, which is empty where they are blank. */
export type WordValues = Record<EditableColumn, string>;

/** The words, with the tags and arcs of the upper tree. */
export function valuesOf(sentence: Sentence): WordValues[] {
  const { heads, labels, upos } = sentence.tree;
  const known = (value = "") => (value === "_" ? "" : value);
  return rowsOf(sentence)
    .filter(isWord)
    .map((row, word) => ({
      form: sentence.forms[word] ?? "",
      head: String(heads[word] ?? ""),
      deprel: known(labels?.[word]),
      upos: known(upos?.[word]),
      xpos: valueOf(row, indexOf("xpos")),
      feats: valueOf(row, indexOf("feats")),
      lemma: valueOf(row, indexOf("lemma")),
    }));
}

/** A root's label suits no other word, nor theirs a root. `labels` are those of the treebank. */
export function attachment(
  old: WordValues,
  head: number | null,
  labels: readonly string[],
): WordEdit["changes"] {
  if (head === null) return { head, deprel: "" };
  if ((head === 0) === (old.head === "0")) return { head };
  const rootLabel = labels.find((label) => label.toLowerCase() === "root");
  return { head, deprel: head === 0 ? (rootLabel ?? "") : "" };
}

export function edited(sentence: Sentence, { word, changes }: WordEdit): Sentence {
  const { forms, tree, conllu } = sentence;
  const withValue = (values: readonly string[] | undefined, value: string | undefined) =>
    value === undefined ? values : (values ?? forms.map(() => "")).with(word - 1, value);
  const change = (row: ConlluRow) =>
    Object.entries(changes).reduce(
      (row, [column, value]) => row.with(indexOf(column), String(value ?? "") || "_"),
      row,
    );
  const rows = rowsOf(sentence).map((row) => (row[ID] === String(word) ? change(row) : row));
  const { head = tree.heads[word - 1], form, deprel, upos } = changes;
  return {
    ...sentence,
    forms: withValue(forms, form) ?? forms,
    tree: {
      ...tree,
      heads: tree.heads.with(word - 1, head ?? undefined),
      labels: withValue(tree.labels, deprel),
      upos: withValue(tree.upos, upos),
    },
    conllu: { ...conllu, rows },
  };
}

export function editedWords(sentence: WordSentence, { word, changes }: WordEdit): WordSentence {
  const isCleared = ([column, value]: [string, unknown]) =>
    column in changes && column !== "form" && (value === null || value === "");
  const words = sentence.words.map((old, index) => {
    if (index !== word - 1) return old;
    const columns = Object.entries({ ...old, ...changes }).filter((it) => !isCleared(it));
    return Object.fromEntries(columns) as unknown as typeof old;
  });
  return { ...sentence, words };
}
