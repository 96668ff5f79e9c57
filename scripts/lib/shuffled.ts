import { createHash } from "node:crypto";

/** In the order of their names' hashes, which is random and the same in every run. */
export function shuffled<Item>(items: Item[], name: (item: Item) => string): Item[] {
  const rank = (item: Item) => createHash("sha256").update(name(item)).digest().readUInt32BE();
  const ranked = items.map((item) => ({ item, rank: rank(item) }));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
}
