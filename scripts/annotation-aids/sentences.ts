// Just enough CoNLL-U to cut and damage the released treebanks, and to train on the result.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Scores } from "treefold";
import type { Program } from "../reproduce/program.ts";

/** Its lines, each cut into columns. */
export type Sentence = string[][];

export const [UPOS, HEAD, DEPREL, MISC] = [3, 6, 7, 9];

/** A treebank's name, and the files to learn from and to score on. */
export interface Treebank {
  name: string;
  train: string;
  scored: string;
}

export async function readSentences(file: string): Promise<Sentence[]> {
  const blocks = (await readFile(file, "utf8")).trim().split("\n\n");
  return blocks.map((block) => block.split("\n").map((line) => line.split("\t")));
}

export const wordsOf = (...sentences: Sentence[]) =>
  sentences.flat().filter(([id]) => /^\d+$/.test(id ?? ""));

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;

/** Writes a file that is named by its content, and returns its path. */
export function kept(program: Program, sentences: Sentence[]): Promise<string> {
  const blocks = sentences.map((lines) => `${lines.map((line) => line.join("\t")).join("\n")}\n\n`);
  const text = blocks.join("");
  return program.keep(`${createHash("sha256").update(text).digest("hex")}.conllu`, text);
}

/** The path of a `quick` model of these sentences. */
export async function trained(program: Program, sentences: Sentence[]): Promise<string> {
  const file = await kept(program, sentences);
  const model = path.format({ ...path.parse(file), base: "", ext: ".model" });
  // In one argument, since the cache would read a path that stood alone.
  if (!existsSync(model))
    await program.output(["train", file, "--effort", "quick", `--output=${model}`]);
  return model;
}

/** The LAS from word forms of a model of these sentences. */
export async function las(program: Program, sentences: Sentence[], gold: string): Promise<number> {
  const parsed = await program.output(["parse", await trained(program, sentences), gold]);
  return (await program.json<Scores>(["eval", gold, parsed])).las;
}
