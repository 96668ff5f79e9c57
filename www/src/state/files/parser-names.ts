const partsOf = (file: string) => file.split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);

/** What tells each file from the others: `mst` for `hu-dev.mst.conllu` beside `hu-dev.malt.conllu`. */
export function parserNames(files: readonly string[]): string[] {
  const isCommon = (part: string) => files.every((file) => partsOf(file).includes(part));
  const stems = files.map((file) => partsOf(file.replace(/\.conll\w*(\.gz)?$/i, "")));
  const names = stems.map((parts) => parts.filter((part) => !isCommon(part)).join("-"));
  return names.includes("") || new Set(names).size < names.length ? [...files] : names;
}
