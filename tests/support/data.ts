import { readFileSync } from "node:fs";
import path from "node:path";
import type { InputFile } from "treefold";
import { sample } from "./paths.ts";

export function readInput(file: string): InputFile {
  return { name: path.basename(file), bytes: readFileSync(file) };
}

export function textInput(name: string, text: string): InputFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** The sample's sentences from `start` up to `end`, as CoNLL-U. */
export function sampleSentences(start: number, end: number): string {
  const sentences = readFileSync(sample, "utf8").split(/(?<=\n\n)/);
  return sentences.slice(start, end).join("");
}

/** One sentence of CoNLL-U, from each word's form, tag, head and label. */
export function conllu(...words: [string, string, number | string, string][]): string {
  const lines = words.map(([form, upos, head, label], index) =>
    [index + 1, form, "_", upos, "_", "_", head, label, "_", "_"].join("\t"),
  );
  return `${lines.join("\n")}\n\n`;
}

/** Its second line has a head that is not a number. */
export const BROKEN = conllu(["Birds", "NOUN", 2, "nsubj"], ["sing", "VERB", "oops", "root"]);

/** Matches CoNLL-U that has a tree. */
export const PARSED = /\t0\troot\t/;
