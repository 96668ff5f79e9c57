/** The item with the highest value. The last wins a tie. */
export function best<Item>(items: readonly Item[], value: (item: Item) => number) {
  return items.toSorted((a, b) => value(a) - value(b)).at(-1);
}
