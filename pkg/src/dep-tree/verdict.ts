import type { Annotation } from "./sentence.ts";

export type ArcVerdict = "right" | "wrong-head" | "wrong-label";

/** A tree, and what it is held against. */
interface Pair {
  tree: Annotation;
  gold?: Annotation;
}

/** Judges a word's arc as LAS does: `nmod:poss` is the same label as `nmod`. */
export function judgeArc({ tree, gold }: Pair, word: number): ArcVerdict {
  if (gold?.heads[word] === undefined || tree.heads[word] === undefined) return "right";
  if (tree.heads[word] !== gold.heads[word]) return "wrong-head";
  const [label, goldLabel] = [tree, gold].map(({ labels }) => labels?.[word]?.split(":")[0]);
  return differ(label, goldLabel) ? "wrong-label" : "right";
}

export const isBlank = (value: string | undefined) => !value || value === "_";

export function hasWrongTag({ tree, gold }: Pair, word: number): boolean {
  return differ(tree.upos?.[word], gold?.upos?.[word]);
}

function differ(value: string | undefined, gold: string | undefined): boolean {
  return !isBlank(value) && !isBlank(gold) && value !== gold;
}
