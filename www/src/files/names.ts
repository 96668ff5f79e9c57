const ROLE_IN_NAME = /(?:-ud)?[-_.](?:train|dev|test|proj)(?![a-z]).*$/i;
const EXTENSION = /\.[^.]*(\.gz)?$/i;

/** The name that a treebank's files share: `hu-ud-train.conllu` and `hu.proj.conllu` give `hu`. */
export function stemOf(fileName: string): string {
  const stem = fileName.replace(ROLE_IN_NAME.test(fileName) ? ROLE_IN_NAME : EXTENSION, "");
  return stem || fileName;
}

/** Results must not depend on the order in which files were added. */
export const byName = (a: { name: string }, b: { name: string }) => (a.name < b.name ? -1 : 1);

/** Files by their stem, in order of that. */
export function groupByStem<File extends { name: string }>(files: readonly File[]) {
  const stems = [...new Set(files.map(({ name }) => stemOf(name)))].sort();
  return stems.map((name) => ({ name, files: files.filter((file) => stemOf(file.name) === name) }));
}

/** Adds files, each in place of any earlier one of its name. */
export function withFiles<File extends { name: string }>(
  earlier: readonly File[],
  added: readonly File[],
): File[] {
  return [...new Map([...earlier, ...added].map((file) => [file.name, file])).values()];
}

/** A copy of a map with one file set, or removed. */
export function withEntry<File>(files: ReadonlyMap<string, File>, key: string, file?: File) {
  const copy = new Map(files);
  if (file) copy.set(key, file);
  else copy.delete(key);
  return copy;
}
