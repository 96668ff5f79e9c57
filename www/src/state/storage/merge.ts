// Several tabs change one stored value, so each applies only its own changes to it: file by file,
// entry by entry and setting by setting.
import { digest } from "../../lib/digest.ts";

export const sameValue = (one: unknown, other: unknown) =>
  one === other || digest(one) === digest(other);

const isRecordOfTexts = (value: unknown): value is Record<string, string> =>
  typeof value === "object" &&
  value !== null &&
  Object.values(value).every((part) => typeof part === "string");

/** A collection's items by their identity, or nothing for a value that is replaced whole. */
function itemsOf(value: unknown): ReadonlyMap<unknown, unknown> | undefined {
  if (value instanceof Map) return value;
  if (Array.isArray(value)) {
    const files = value as { id?: string; name?: string }[];
    const items = new Map(files.map((file) => [file.id ?? file.name ?? digest(file), file]));
    return items.size === files.length ? items : undefined;
  }
  return isRecordOfTexts(value) ? new Map(Object.entries(value)) : undefined;
}

/** `theirs`, with the changes that lead from `base` to `mine`. Where both changed an item, mine wins. */
export function merged<Value>(base: Value, mine: Value, theirs: Value | undefined): Value {
  const [before, own, other] = [base, mine, theirs].map(itemsOf);
  if (!before || !own || !other) return mine;
  const items = new Map<unknown, unknown>();
  for (const [id, item] of own) {
    if (!before.has(id) || !sameValue(before.get(id), item)) items.set(id, item);
    else if (other.has(id)) items.set(id, other.get(id));
  }
  for (const [id, item] of other) {
    if (!before.has(id) && !own.has(id)) items.set(id, item);
  }
  if (mine instanceof Map) return items as Value;
  return (Array.isArray(mine) ? [...items.values()] : Object.fromEntries(items)) as Value;
}
