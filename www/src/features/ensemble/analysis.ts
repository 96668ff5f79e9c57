import { fromConllu, isWord, rowsOf, valueOf, XPOS } from "../../../../pkg/src/dep-tree/conllu.ts";

/** The words and the tree of one sentence that the library wrote, and its XPOS. */
export function analysisOf(conllu: string) {
  const sentence = fromConllu(conllu);
  const xpos = rowsOf(sentence)
    .filter(isWord)
    .map((row) => valueOf(row, XPOS));
  return { ...sentence.tree, forms: sentence.forms, xpos };
}

/** The ensemble's tree, which leaves no head blank. It shows XPOS if it has no UPOS. */
export function predictedOf(conllu: string, name: string) {
  const tree = analysisOf(conllu);
  const column = tree.upos?.some(Boolean) ? ("upos" as const) : ("xpos" as const);
  const heads = tree.heads.map((head) => head ?? 0);
  return { ...tree, name, heads, upos: tree[column], column };
}

/** The treebank's tree, with the same kind of tags as the ensemble's. */
export function goldOf(conllu: string, { column }: ReturnType<typeof predictedOf>) {
  const tree = analysisOf(conllu);
  return { ...tree, upos: tree[column] };
}

/** A head as it stands in a sentence. The isolates keep right-to-left words from moving numbers. */
export const nameOfHead = (forms: readonly string[], head: number) =>
  head === 0 ? "the root" : `“\u2068${forms[head - 1] ?? ""}\u2069” (${head})`;
