import { effect, type Signal, signal } from "@preact/signals";
import { packed, unpacked } from "./blobs.ts";
import { commit, withDatabase, write } from "./database.ts";
import { DATABASE, type Kept } from "./schema.ts";

// Read before the page starts, so that no state ever has to wait for it or be overwritten by it.
const stored = await withDatabase(async (database) => {
  const { store } = database.transaction("kept");
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const whole = await Promise.all(values.map(unpacked));
  return Object.fromEntries(keys.map((key, index) => [key, whole[index]])) as Partial<Kept>;
});

const values = new Map<keyof Kept, unknown>();
const unsaved = new Set<keyof Kept>();

// What is stored must be one tab's state and never a blend, or results could meet the wrong files.
const tabs = new BroadcastChannel(DATABASE);
tabs.onmessage = () => values.forEach((_, key) => unsaved.add(key));

/** Changes that are made together are saved in one transaction, so a kill cannot part them. */
export function save(): void {
  if (unsaved.size === 0) return;
  const changes = [...values].filter(([key]) => unsaved.delete(key));
  tabs.postMessage("saved");
  write((database) => {
    const transaction = database.transaction("kept", "readwrite");
    const puts = changes.map(([key, value]) => transaction.store.put(packed(value), key));
    return commit(transaction, puts);
  });
}

/** A signal whose value survives a reload. */
export function kept<Key extends keyof Kept>(key: Key, initial: Kept[Key]): Signal<Kept[Key]> {
  const state = signal<Kept[Key]>(stored?.[key] ?? initial);
  values.set(key, state.peek());
  effect(() => {
    if (state.value === values.get(key)) return;
    values.set(key, state.value);
    unsaved.add(key);
    queueMicrotask(save);
  });
  return state;
}
