import { batch, type Signal, signal } from "@preact/signals";
import { packed, unpacked } from "./blobs.ts";
import { commit, unlessBlocked, withDatabase, write } from "./database.ts";
import { merged, sameValue } from "./merge.ts";
import type { Kept } from "./schema.ts";
import { isRunning, onMessage, othersSeen, tellTabs } from "./tabs.ts";

type Key = keyof Kept;

interface Entry {
  state: Signal<unknown>;
  initial: unknown;
  /** The value as this tab last read or wrote it. Its changes are those from here. */
  base: unknown;
}

const entries = new Map<Key, Entry>();

/** The stored values of these keys, or of all. */
const read = (wanted?: readonly Key[]) =>
  withDatabase(async (database) => {
    const { store } = database.transaction("kept");
    const keys = wanted ?? (await store.getAllKeys());
    const values = await Promise.all(keys.map((key) => store.get(key)));
    const whole = await Promise.all(values.map(unpacked));
    return new Map(keys.map((key, index) => [key, whole[index]]));
  });

// Read before the page starts, so that no state has to wait for it.
const firstRead = read();
const atStart = await unlessBlocked(firstRead);

/** A signal whose value survives a reload. It also changes when another tab changes it. */
export function kept<Name extends Key>(key: Name, initial: Kept[Name]): Signal<Kept[Name]> {
  const state = signal((atStart?.get(key) ?? initial) as Kept[Name]);
  entries.set(key, { state, initial, base: state.peek() });
  state.subscribe((value) => {
    if (key !== "settings" && !sameValue(value, initial)) askToPersist();
    queueMicrotask(save);
  });
  return state;
}

let askedToPersist = false;

/** A browser may otherwise drop the data when its disk fills. Firefox puts the question to the user. */
export function askToPersist(): void {
  if (askedToPersist || !isSecureContext) return;
  askedToPersist = true;
  navigator.storage.persist().catch(() => undefined); // A refusal leaves things as they are.
}

let saves = 0;

/** Changes that are made together are saved in one transaction, so a kill cannot part them. */
function save(): void {
  const changes = [...entries].flatMap(([key, entry]) => {
    const [base, mine] = [entry.base, entry.state.peek()];
    entry.base = mine;
    return sameValue(base, mine) ? [] : [{ key, base, mine }];
  });
  if (changes.length === 0) return;
  saves += 1;
  write(async (database) => {
    const transaction = database.transaction("kept", "readwrite");
    const { store, done } = transaction;
    if (atStart && !othersSeen.peek()) {
      // With nothing to read first, the write ends even if the page is left at once.
      const puts = changes.map(({ key, mine }) => store.put(packed(mine), key));
      await commit(transaction, puts);
    } else {
      const merges = changes.map(async ({ key, base, mine }) =>
        store.put(packed(merged(base, mine, await store.get(key))), key),
      );
      await Promise.all([...merges, done]);
    }
    tellTabs({ kind: "saved", keys: changes.map(({ key }) => key) });
  });
}

/** What another tab changed during a run of this one, and this one has not taken over. */
export const heldBack = signal<readonly Key[]>([]);

/** Shows what is stored now under these keys. */
export async function catchUp(keys: readonly Key[]): Promise<void> {
  const savesBefore = saves;
  const stored = await read(keys);
  save();
  if (saves !== savesBefore) return catchUp(keys); // What was read lacks this tab's last change.
  batch(() => {
    heldBack.value = heldBack.peek().filter((key) => !keys.includes(key));
    for (const [key, found] of stored ?? []) {
      const entry = entries.get(key);
      const value = found ?? entry?.initial;
      if (entry && !sameValue(value, entry.base)) entry.state.value = entry.base = value;
    }
  });
}

/** A tab keeps its own settings, and no run reads what is typed or decided in these views. */
const canStopRuns = (key: Key) => key !== "settings" && !/^(try|beat|audit)\./.test(key);

function follow(keys: readonly Key[]): void {
  if (!keys.some(canStopRuns)) return void catchUp(keys);
  const all = [...new Set([...heldBack.peek(), ...keys])];
  if (isRunning()) heldBack.value = all;
  else void catchUp(all);
}

onMessage((message) => message.kind === "saved" && follow(message.keys));

// A page that the Back button brings out of the browser's cache has heard no messages there.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  othersSeen.value = true;
  follow([...entries.keys()]);
});

if (!atStart) void firstRead.then((late) => late && follow([...late.keys()]));
