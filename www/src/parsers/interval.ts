import type { ComparisonSummary } from "treefold";
import type { System } from "./systems.ts";

/** A normal distribution has 95% of its mass within this many standard errors of its mean. */
const Z = 1.96;

/** A 95% interval for UAS. Errors cluster in sentences, so those are the sample, and not the words. */
export function uasInterval({ trees, scores }: System, sentences: ComparisonSummary["sentences"]) {
  if (sentences.length < 2) return undefined;
  let [words, squares] = [0, 0];
  for (const [index, { gold }] of sentences.entries()) {
    const right = gold.heads.filter((head, word) => head === trees[index]?.heads[word]).length;
    squares += (100 * right - scores.uas * gold.heads.length) ** 2;
    words += gold.heads.length;
  }
  const reach = (Z * Math.sqrt((squares * sentences.length) / (sentences.length - 1))) / words;
  return [Math.max(0, scores.uas - reach), Math.min(100, scores.uas + reach)] as const;
}

export type Measured = System & { interval: ReturnType<typeof uasInterval> };
