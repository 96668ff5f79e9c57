import type { IDBPDatabase, IDBPTransaction, StoreNames } from "idb";
import type { Schema } from "./schema.ts";

type Transaction = IDBPTransaction<Schema, StoreNames<Schema>[], "versionchange">;

/** Brings a database of any earlier version up to date. If a step fails, nothing changes. */
export function upgrade(
  database: IDBPDatabase<Schema>,
  oldVersion: number,
  _newVersion: unknown,
  transaction: Transaction,
): void {
  if (oldVersion < 1) {
    database.createObjectStore("kept");
    database
      .createObjectStore("results", { autoIncrement: true })
      .createIndex("fingerprint", "fingerprint");
  }
  if (oldVersion < 2) {
    database
      .createObjectStore("shelves", { keyPath: ["name", "plan"] })
      .createIndex("age", ["name", "time"]);
    void gatherSettings(transaction as unknown as UntypedTransaction);
  }
}

type UntypedTransaction = IDBPTransaction<unknown, string[], "versionchange">;
type Old = string | number | boolean | undefined;

/** Version 1 had a key for each of these settings, and one for all of the sweep's. */
const NAMES_IN_LINKS = {
  seed: "seed",
  "parsers.parser": "parser",
  "parsers.tags": "tags",
  "finding.accuracy": "accuracy",
  "finding.measuresProj": "measure-proj",
  "projection.best": "best-linked",
  "transfer.parser": "transfer-parser",
  "transfer.multiSentences": "multi-sentences",
};

async function gatherSettings(transaction: UntypedTransaction): Promise<void> {
  const store = transaction.objectStore("kept");
  async function take(key: string): Promise<unknown> {
    const value: unknown = await store.get(key);
    await store.delete(key);
    return value;
  }

  const old: Record<string, Old> = {};
  for (const [key, name] of Object.entries(NAMES_IN_LINKS)) old[name] = (await take(key)) as Old;
  const sweep = (await take("sweep.options")) as Record<string, Old> | undefined;
  if (sweep) {
    const { parser, simulated = 0, ...sameNames } = sweep;
    Object.assign(old, sameNames, { "sweep-parser": parser, simulated });
  }
  const texts = Object.entries(old).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  await store.put(Object.fromEntries(texts), "settings");
}
