/** The item with the highest value. The last wins a tie. */
export function best<Item>(items: readonly Item[], value: (item: Item) => number) {
  return items.toSorted((a, b) => value(a) - value(b)).at(-1);
}

/** Files by the name that each is given, in order of that. */
export function groupBy<File>(files: readonly File[], nameOf: (file: File) => string) {
  const names = [...new Set(files.map(nameOf))].sort();
  return names.map((name) => ({ name, files: files.filter((file) => nameOf(file) === name) }));
}

/** A copy of a map with one file set, or removed. */
export function withEntry<File>(files: ReadonlyMap<string, File>, key: string, file?: File) {
  const copy = new Map(files);
  if (file) copy.set(key, file);
  else copy.delete(key);
  return copy;
}

/** `Object.entries`, for a record that has no keys but those of its type. */
export const entriesOf = <Key extends string, Value>(record: Record<Key, Value>) =>
  Object.entries(record) as [Key, Value][];
