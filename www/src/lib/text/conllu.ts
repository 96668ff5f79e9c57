import { cell, fromConllu, isWord, rowsOf } from "../../../../pkg/src/dep-tree/conllu.ts";
import type { Tag, Word } from "./segment.ts";

const MISC = 9;

/** A sentence for a model to parse. `id` counts from 1. */
export function writeSentence(words: readonly Word[], id: number): string {
  const text = words.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form)).join("");
  const lines = words.map(({ form, spaceAfter, tag = ["_", "_", "_"] }, index) =>
    [index + 1, form, "_", ...tag, "_", "_", "_", spaceAfter ? "_" : "SpaceAfter=No"].join("\t"),
  );
  return `# sent_id = ${id}\n# text = ${text.trimEnd()}\n${lines.join("\n")}\n\n`;
}

/** What a parser, or the ensemble, makes of one sentence. */
export interface Parsed {
  name: string;
  conllu: string;
  heads: number[];
  labels: readonly string[];
  upos: readonly string[];
  tags: Tag[];
  /** How likely each head is to be right, if the model says. */
  confidences: (number | undefined)[];
}

export function readParsed(name: string, conllu: string): Parsed {
  const sentence = fromConllu(conllu);
  const { heads, labels = [], upos = [] } = sentence.tree;
  const rows = rowsOf(sentence).filter(isWord);
  const notes = rows.map((row) => /Confidence=([\d.]+)/.exec(cell(row, MISC)));
  return {
    ...{ name, conllu, labels, upos },
    heads: heads.map((head) => head ?? 0),
    tags: rows.map((row) => row.slice(3, 6)),
    confidences: notes.map((note) => (note ? Number(note[1]) : undefined)),
  };
}

/** The words, from 0, whose head or label differs. As in LAS, a label's subtype does not count. */
export function differences(one: Parsed, other: Parsed): number[] {
  const arc = ({ heads, labels }: Parsed, word: number) =>
    `${heads[word]} ${labels[word]?.split(":")[0]}`;
  return [...one.heads.keys()].filter((word) => arc(one, word) !== arc(other, word));
}
