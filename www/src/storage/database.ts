import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { DATABASE, type Schema, VERSION } from "./schema.ts";
import { upgrade } from "./upgrade.ts";

/** Why work is not being kept, if it is not. */
export const storageProblem = signal<string>();

const CAUSES: Record<string, string> = {
  QuotaExceededError: "This browser’s storage is full",
  InvalidStateError: "Another tab has cleared or upgraded the stored data",
  VersionError: "A newer release of Treefold has stored its data in this browser",
};

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  // Closing lets the database be deleted, or upgraded by a newer release in another tab.
  const blocking = () => void opened?.then((database) => database.close());
  return (opened ??= openDB<Schema>(DATABASE, VERSION, { upgrade, blocking }));
}

/** Runs `task`, in the order asked. The page works without storage, so a failure is only shown. */
export async function withDatabase<Result>(
  task: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await task(await open());
  } catch (error) {
    const cause = CAUSES[error instanceof Error ? error.name : ""] ?? "This browser denies storage";
    storageProblem.value = `${cause}, so new files and results will not survive a reload.`;
    return undefined;
  }
}

/** Writes nothing after a failure, so that what is stored never has a gap. */
export function write(task: (database: IDBPDatabase<Schema>) => Promise<unknown>): void {
  if (!storageProblem.peek()) void withDatabase(task);
}

/** Left to itself, a transaction ends only once the page has heard back, and a reload may come first. */
export function commit(
  transaction: { commit(): void; done: Promise<void> },
  requests: Promise<unknown>[],
): Promise<unknown> {
  transaction.commit();
  return Promise.all([...requests, transaction.done]);
}
