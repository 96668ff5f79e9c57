/** The words and the tree of one sentence that the library wrote. */
export function analysisOf(conllu: string, name?: string) {
  const words = conllu
    .split("\n")
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split("\t"));
  const column = (index: number) => words.map((columns) => columns[index] ?? "_");
  const upos = column(3).map((tag) => (tag === "_" ? "" : tag));
  return { name, forms: column(1), upos, heads: column(6).map(Number), labels: column(7) };
}

/** A head as it stands in a sentence. The isolates keep right-to-left words from moving numbers. */
export const nameOfHead = (forms: readonly string[], head: number) =>
  head === 0 ? "the root" : `“\u2068${forms[head - 1] ?? ""}\u2069” (${head})`;
