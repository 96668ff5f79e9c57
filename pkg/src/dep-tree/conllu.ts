import type {
  Conllu,
  ConlluRow,
  ConlluSentence,
  NamedColumns,
  Sentence,
  TreeSentence,
  WordSentence,
} from "./sentence.ts";
import { validate, validateHead } from "./sentence.ts";

export const COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split(" ");
export const [ID, FORM, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS] = [0, 1, 3, 4, 5, 6, 7, 8];

export const cell = (row: ConlluRow, column: number) => row[column] ?? "_";
/** A cell's text, where `_` is none. */
export const valueOf = (row: ConlluRow, column: number) => cell(row, column).replace(/^_$/, "");

export const isWord = (row: ConlluRow) => /^\d+$/.test(cell(row, ID));
export const isToken = (row: ConlluRow) => /^\d+-\d+$/.test(cell(row, ID));
export const isEmptyNode = (row: ConlluRow) => /^\d+\.\d+$/.test(cell(row, ID));

/** Takes one well-formed sentence. Reading files, with their faults, is the wasm's work. */
function split(conllu: Conllu): ConlluSentence {
  const sentence = typeof conllu === "string" ? splitText(conllu) : conllu;
  let words = 0;
  for (const row of sentence.rows) {
    const id = cell(row, ID);
    if (row.length !== COLUMNS.length) {
      throw new RangeError(`The line that starts “${id}” needs 10 columns, not ${row.length}.`);
    }
    if (!isToken(row) && !isEmptyNode(row) && id !== String(++words)) {
      throw new RangeError(`Word ${words} has the ID “${id}”. Give one sentence, numbered from 1.`);
    }
  }
  return sentence;
}

function splitText(text: string): ConlluSentence {
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  return {
    comments: lines.filter((line) => line.startsWith("#")),
    rows: lines.filter((line) => /^[^#]/.test(line.trim())).map((line) => line.trim().split("\t")),
  };
}

export function fromConllu(input: Conllu): Sentence {
  const conllu = split(input);
  const words = conllu.rows.filter(isWord);
  const heads = words.map((row, word) => {
    if (!valueOf(row, HEAD)) return undefined;
    validateHead(word, Number(row[HEAD]), words.length);
    return Number(row[HEAD]);
  });
  const column = (index: number) => words.map((row) => valueOf(row, index));
  const tree = { heads, labels: column(DEPREL), upos: column(UPOS) };
  return { forms: words.map((row) => cell(row, FORM)), tree, conllu };
}

/** A sentence of words as lines: a multiword token before its first word, an empty node after its own. */
export function linesOf(sentence: WordSentence): ConlluSentence {
  const { comments, words, multiword_tokens = [], empty_nodes = [] } = sentence;
  const placed = [
    ...multiword_tokens.map((it) => [it.first, rowOf(`${it.first}-${it.last}`, it)] as const),
    ...words.map((it, index) => [index + 1, rowOf(String(it.id ?? index + 1), it)] as const),
    ...empty_nodes.map((it) => [parseInt(it.id), rowOf(it.id, it)] as const),
  ];
  return { comments, rows: placed.sort(([a], [b]) => a - b).map(([, row]) => row) };
}

function rowOf(id: string, columns: NamedColumns): ConlluRow {
  const { form, lemma, upos, xpos, feats, head, deprel, deps, misc } = columns;
  const values = [id, form, lemma, upos, xpos, feats, head, deprel, deps, misc];
  return values.map((value) => String(value ?? "") || "_");
}

export function fromTrees(sentence: TreeSentence): Sentence {
  validate(sentence);
  const conllu = sentence.conllu === undefined ? undefined : split(sentence.conllu);
  const [forms, words] = [sentence.forms.length, conllu?.rows.filter(isWord).length];
  if (conllu && words !== forms) {
    throw new RangeError(`There are ${forms} forms but ${String(words)} words of CoNLL-U.`);
  }
  return { ...sentence, conllu };
}

/** The sentence's lines: those given, or else what its tree knows. */
export function rowsOf({ forms, tree, conllu }: Sentence): readonly ConlluRow[] {
  const bare = (form: string, word: number) => [`${word + 1}`, form, ...Array<string>(8).fill("_")];
  return conllu?.rows ?? forms.map((form, word) => annotated(bare(form, word), tree));
}

function annotated(row: ConlluRow, { heads, labels, upos }: Sentence["tree"]): ConlluRow {
  const word = Number(row[ID]) - 1;
  return row
    .with(UPOS, upos?.[word] ?? cell(row, UPOS))
    .with(HEAD, String(heads[word] ?? ""))
    .with(DEPREL, labels?.[word] ?? "")
    .map((text) => text.replace(/[\t\r\n]/g, " ") || "_");
}

/** Writes the upper tree. What the file built on other tags, or on other arcs, is left out. */
export function toConllu(sentence: Sentence): string {
  const given = rowsOf(sentence);
  let rows = given.map((row) => (isWord(row) ? annotated(row, sentence.tree) : row));
  const differs = (column: number) =>
    rows.some((row, line) => row[column] !== given[line]?.[column]);
  if (differs(UPOS)) rows = rows.map((row) => row.with(XPOS, "_").with(FEATS, "_"));
  if (differs(HEAD) || differs(DEPREL)) {
    rows = rows.filter((row) => !isEmptyNode(row)).map((row) => row.with(DEPS, "_"));
  }
  const lines = [...(sentence.conllu?.comments ?? []), ...rows.map((row) => row.join("\t"))];
  return `${lines.join("\n")}\n\n`;
}
