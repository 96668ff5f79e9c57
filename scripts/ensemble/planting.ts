import { readFile } from "node:fs/promises";
import type { AuditSummary } from "treefold";
import { shuffled } from "../lib/shuffled.ts";
import type { Program } from "../reproduce/program.ts";

const HEAD = 6;
const SHARE = 0.02;
export const TOP = 100;

export interface PlantedAudit {
  planted: number;
  /** How many of the top suspects were planted, and how many of as many as were planted. */
  inTop: number;
  inAsMany: number;
}

/** Moves some heads of a treebank at random, keeping trees, and sees how the audit ranks them. */
export async function auditPlantedHeads(program: Program, file: string): Promise<PlantedAudit> {
  const blocks = (await readFile(file, "utf8")).trim().split("\n\n");
  const sentences = blocks.map((block) => block.split("\n").map((line) => line.split("\t")));
  const words = sentences.flatMap((lines, sentence) => {
    const tree = lines.filter(([id]) => /^\d+$/.test(id ?? ""));
    return tree.map((_, at) => ({ tree, word: at + 1, name: `${sentence + 1}:${at + 1}` }));
  });

  const planted = new Set<string>();
  for (const { tree, word, name } of shuffled(words, ({ name }) => name)) {
    if (planted.size >= SHARE * words.length) break;
    const headOf = (position: number) => Number(tree[position - 1]?.[HEAD]);
    const isBelow = (position: number): boolean =>
      position === word || (position !== 0 && isBelow(headOf(position)));
    const free = tree.map((_, at) => at + 1).filter((at) => !isBelow(at) && at !== headOf(word));
    const [head] = shuffled(free, (at) => `${name}:${at}`);
    if (head === undefined) continue;
    tree[word - 1]?.splice(HEAD, 1, String(head));
    planted.add(name);
  }

  const text = sentences.map((lines) => `${lines.map((line) => line.join("\t")).join("\n")}\n\n`);
  const damaged = await program.keep("planted.conllu", text.join(""));
  const { suspects } = await program.json<AuditSummary>(["audit", damaged]);
  const found = (count: number) =>
    suspects.slice(0, count).filter(({ sentence, word }) => planted.has(`${sentence}:${word}`));
  return { planted: planted.size, inTop: found(TOP).length, inAsMany: found(planted.size).length };
}
