import { effect, type Signal, signal } from "@preact/signals";
import { withDatabase, write } from "./database.ts";
import type { Kept } from "./schema.ts";

// Read before the page starts, so that no state ever has to wait for it or be overwritten by it.
const stored = await withDatabase(async (database) => {
  const { store } = database.transaction("kept");
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]])) as Partial<Kept>;
});

/** A signal whose value survives a reload. */
export function kept<Key extends keyof Kept>(key: Key, initial: Kept[Key]): Signal<Kept[Key]> {
  let saved = stored?.[key] ?? initial;
  const state = signal<Kept[Key]>(saved);
  effect(() => {
    const { value } = state;
    if (value !== saved) write((database) => database.put("kept", value, key));
    saved = value;
  });
  return state;
}
