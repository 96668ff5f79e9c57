import type { Kind, Plain } from "../settings/kinds.ts";

export const itemsOf = (list: string | undefined) => (list ? list.split(",") : []);

/** A setting that holds one value or more, with commas between them. */
export function listOf({ expected, read }: Kind<Plain>): Kind<string> {
  return {
    expected: `a list with commas, each item ${expected}`,
    read: (text) => (text.split(",").every((item) => read(item) !== undefined) ? text : undefined),
  };
}

/** The list with an item put in or taken out. An empty list is no setting. */
export function toggled(items: readonly Plain[], item: Plain, present: boolean) {
  const others = items.filter((other) => other !== item);
  return (present ? [...others, item] : others).sort().join() || undefined;
}
