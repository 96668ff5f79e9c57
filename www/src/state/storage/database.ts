import { computed, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { DATABASE, type Schema, VERSION } from "./schema.ts";
import { readShared, upgrade } from "./upgrade.ts";

type Database = IDBPDatabase<Schema>;

/** After this the page goes on without the database, as when a frozen tab blocks it. */
const PATIENCE_MILLISECONDS = 5000;
/** Safari's storage process may take a moment to come back. */
const RETRY_MILLISECONDS = [100, 1000, 3000];

const CAUSES: Record<string, string> = {
  QuotaExceededError: "This browser’s storage is full",
  VersionError: "A newer release of Treefold has stored its data in this browser",
  InvalidStateError: "This browser’s storage has stopped answering",
  UnknownError: "This browser’s storage has stopped answering",
};
const BLOCKED =
  "This browser has not opened the stored data yet: close any other tabs of this page. " +
  "Until it does, your stored files are missing here, and new ones will not survive a reload.";

const failure = signal<string>();
const blocked = signal(false);

/** Why work is not being kept, if it is not. */
export const storageProblem = computed(
  () => failure.value ?? (blocked.value ? BLOCKED : undefined),
);

const nameOf = (error: unknown) => (error instanceof Error ? error.name : "");
const isLostConnection = (error: unknown) =>
  ["InvalidStateError", "UnknownError", "AbortError"].includes(nameOf(error));

let connection: Promise<Database> | undefined;

async function open(onClose: () => void): Promise<Database> {
  const exists = (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  const shared = exists ? undefined : await readShared();
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade: (opened, version) => upgrade(opened, version, shared),
    terminated: onClose,
    // Closing lets a newer release in another tab upgrade the database.
    blocking() {
      database.close();
      onClose();
    },
  });
  return database;
}

async function openWithRetries(onClose: () => void): Promise<Database> {
  for (const pause of RETRY_MILLISECONDS) {
    try {
      return await open(onClose);
    } catch (error) {
      if (!isLostConnection(error)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return open(onClose);
}

function connect(): Promise<Database> {
  if (connection) return connection;
  const timer = setTimeout(() => (blocked.value = true), PATIENCE_MILLISECONDS);
  const opening: Promise<Database> = openWithRetries(() => forget(opening)).finally(() => {
    clearTimeout(timer);
    blocked.value = false;
  });
  return (connection = opening);
}

function forget(lost: Promise<Database>): void {
  if (connection === lost) connection = undefined;
}

/** Runs `task`, in the order asked. The page works without storage, so a failure is only shown. */
export async function withDatabase<Result>(
  task: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const used = connect();
    const database = await used;
    return await task(database).catch(async (error: unknown) => {
      if (!isLostConnection(error)) throw error;
      database.close();
      forget(used);
      return task(await connect());
    });
  } catch (error) {
    const cause = CAUSES[nameOf(error)] ?? "This browser denies storage";
    failure.value = `${cause}, so new files and results will not survive a reload.`;
    return undefined;
  }
}

/** For what the user waits for: gives nothing if the database does not open in time. */
export async function unlessBlocked<Result>(work: Promise<Result>): Promise<Result | undefined> {
  let stop: (() => void) | undefined;
  const givenUp = new Promise<undefined>((resolve) => {
    stop = blocked.subscribe((isBlocked) => isBlocked && resolve(undefined));
  });
  return Promise.race([work, givenUp]).finally(stop);
}

let writing = true;

/** Writes nothing after a failure, so that what is stored never has a gap. */
export function write(task: (database: Database) => Promise<unknown>): void {
  if (writing && !failure.peek()) void withDatabase(task);
}

/** Keeps a run that is still going from filling a database that has been cleared. */
export function stopWriting(): void {
  writing = false;
}

/** Left to itself, a transaction ends only once the page has heard back, and a reload may come first. */
export function commit(
  transaction: { commit(): void; done: Promise<void> },
  requests: Promise<unknown>[],
): Promise<unknown> {
  transaction.commit();
  return Promise.all([...requests, transaction.done]);
}
