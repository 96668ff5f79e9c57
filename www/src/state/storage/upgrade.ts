// Version 2 was one database for all the folders of a host. Each folder starts from a copy of it,
// since nothing tells whose its contents are, and another folder may still run the old release.
import { type IDBPDatabase, openDB } from "idb";
import { fromVersion2 } from "./edit-keys.ts";
import { ANNOTATION_STORES, type Kept, type Schema, SHARED_DATABASE } from "./schema.ts";

interface Contents {
  kept: Partial<Kept>;
  results: Schema["results"]["value"][];
  shelves: Schema["shelves"]["value"][];
}

export const hasShared = async () =>
  (await indexedDB.databases()).some(
    ({ name, version }) => name === SHARED_DATABASE && version === 2,
  );

/** All that version 2 holds, in today's form. */
export async function readShared(): Promise<Contents | undefined> {
  if (!(await hasShared())) return undefined;
  const database = await openDB<Schema>(SHARED_DATABASE);
  const transaction = database.transaction(["kept", "results", "shelves"]);
  database.close(); // Takes effect when the transaction has ended.
  const [keys, values, results, shelves] = await Promise.all([
    transaction.objectStore("kept").getAllKeys(),
    transaction.objectStore("kept").getAll(),
    transaction.objectStore("results").getAll(),
    transaction.objectStore("shelves").getAll(),
    transaction.done,
  ]);
  const kept = Object.fromEntries(keys.map((key, at) => [key, values[at]])) as Partial<Kept>;
  if (kept["try.edits"]) {
    const texts = [kept["try.text"] ?? "", kept.settings?.["try-text"] ?? ""];
    kept["try.edits"] = fromVersion2(kept["try.edits"], texts);
  }
  return { kept, results, shelves };
}

/** Takes a folder's database from an earlier version, or from none, to today's. */
export function upgrade(database: IDBPDatabase<Schema>, version: number, shared?: Contents): void {
  if (version < 3) create(database, shared);
  if (version < 4) {
    for (const name of ANNOTATION_STORES) database.createObjectStore(name);
  }
}

/** Makes the stores and fills them in one transaction, so a copy that fails is tried again. */
function create(database: IDBPDatabase<Schema>, contents?: Contents): void {
  const kept = database.createObjectStore("kept");
  const results = database.createObjectStore("results", { autoIncrement: true });
  results.createIndex("fingerprint", "fingerprint");
  const shelves = database.createObjectStore("shelves", { keyPath: ["name", "plan"] });
  shelves.createIndex("age", ["name", "time"]);
  if (!contents) return;
  // A failure aborts the opening, which reports it.
  void Promise.allSettled([
    ...Object.entries(contents.kept).map(([key, value]) => kept.put(value, key as keyof Kept)),
    ...contents.results.map((piece) => results.add(piece)),
    ...contents.shelves.map((entry) => shelves.put(entry)),
    kept.transaction.done,
  ]);
}
