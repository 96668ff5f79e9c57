import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Program } from "./program.ts";

export interface Treebank {
  name: string;
  train: string;
  dev: string;
  test: string;
  /** Its language's parallel text, if there is one to project tags onto. */
  parallel: string | undefined;
  /** Whether the paper has figures for these very files. */
  inPaper: boolean;
  /** Whether the paper's whole grid takes only minutes. */
  small: boolean;
}

const SMALL = ["hu", "ta"];
const IN_PAPER = [...SMALL, "id"];
const NEWER = ["cs_cltt", "en_partut", "fr_partut", "it_partut"];
const WITHOUT_TRAINING_FILE = "sv_talbanken";

/** The Parallel Universal Dependencies files, by name. */
export function findParallel(folder: string): string[] {
  const pud = existing(folder, "pud");
  const names = readdirSync(pud).filter((name) => name.endsWith("_pud-ud-test.conllu"));
  return names.sort().map((name) => path.join(pud, name));
}

/** Fails on the first file that is missing, before anything is trained. */
export async function findTreebanks(folder: string, program: Program): Promise<Treebank[]> {
  const file = (name: string, role: string) =>
    existing(folder, IN_PAPER.includes(name) ? "ud-1.2" : "ud-2.16", `${name}-ud-${role}.conllu`);
  const treebank = (name: string, train: string, dev: string, test: string): Treebank => ({
    name,
    train,
    dev,
    test,
    parallel: SMALL.includes(name)
      ? undefined
      : existing(folder, "pud", `${name.slice(0, 2)}_pud-ud-test.conllu`),
    inPaper: IN_PAPER.includes(name),
    small: SMALL.includes(name),
  });
  const whole = (name: string) =>
    treebank(name, file(name, "train"), file(name, "dev"), file(name, "test"));

  const name = WITHOUT_TRAINING_FILE;
  const sentences = (await readFile(file(name, "dev"), "utf8")).split(/(?<=\n\r?\n)/);
  const half = (role: string, start: number, end?: number) =>
    program.keep(`${name}-${role}.conllu`, sentences.slice(start, end).join(""));
  const middle = Math.floor(sentences.length / 2);
  const [dev, test] = [await half("dev", 0, middle), await half("test", middle)];
  return [...[...IN_PAPER, ...NEWER].map(whole), treebank(name, file(name, "test"), dev, test)];
}

function existing(...parts: string[]): string {
  const file = path.join(...parts);
  if (!existsSync(file)) throw new Error(`The reproduction needs ${file}, which does not exist.`);
  return file;
}
