import { deleteDB } from "idb";
import { DownloadButton } from "../lib/downloads.tsx";
import { list } from "../lib/format.ts";
import { reloadWithoutSettings } from "../state/settings/address.ts";
import {
  commit,
  stopWriting,
  storageProblem,
  unlessBlocked,
  withDatabase,
} from "../state/storage/database.ts";
import { catchUp, heldBack } from "../state/storage/kept.ts";
import {
  DATA_CACHE,
  DATABASE,
  SHARED_DATA_CACHE,
  SHARED_DATABASE,
} from "../state/storage/schema.ts";
import { onMessage, tellTabs } from "../state/storage/tabs.ts";
import { hasShared } from "../state/storage/upgrade.ts";
import { unstoredWork } from "../state/unstored.ts";

/** The database stays, since a new one would be filled from the shared one again. */
async function clearDatabase(): Promise<void> {
  const cleared = await withDatabase((database) => {
    const stores = [...database.objectStoreNames];
    const transaction = database.transaction(stores, "readwrite");
    const requests = stores.map((name) => transaction.objectStore(name).clear());
    return commit(transaction, requests);
  });
  // One that cannot be opened, such as a newer release's, can still be deleted.
  if (!cleared) await deleteDB(DATABASE);
}

const deleteCache = async (name: string) => caches.delete(name);

async function clearShared(): Promise<void> {
  const question =
    "This browser also holds the files that an earlier release stored, for all Treefold pages " +
    "of this site together. Remove those too? Another Treefold page that you have not opened " +
    "since its update would lose them.";
  if (!(await hasShared()) || !confirm(question)) return;
  // A tab of the earlier release closes its connection when asked.
  await Promise.allSettled([deleteDB(SHARED_DATABASE), deleteCache(SHARED_DATA_CACHE)]);
}

async function clearAll(): Promise<void> {
  const projects = await unlessBlocked(withDatabase((database) => database.getAll("projects")));
  const names = projects?.map(({ name }) => name) ?? [];
  const loss = names.length > 0 ? ` That includes your annotation of ${list(names)}.` : "";
  if (!confirm(`Remove this page’s files, settings and results from this browser?${loss}`)) return;
  stopWriting();
  // A browser that denies one kind of storage has nothing of that kind to clear.
  await unlessBlocked(
    Promise.allSettled([clearDatabase(), deleteCache(DATA_CACHE), clearShared()]),
  );
  tellTabs({ kind: "cleared" });
  reloadWithoutSettings();
}

onMessage(({ kind }) => {
  if (kind !== "cleared") return;
  stopWriting();
  reloadWithoutSettings();
});

export function StorageWarning() {
  return (
    <>
      {storageProblem.value && (
        <p class="problem notice" role="alert">
          {storageProblem.value}
        </p>
      )}
      <AnnotationWarning />
      {heldBack.value.length > 0 && (
        <div class="notice controls" role="group" aria-label="Changes in another tab">
          <span class="note">
            The stored files changed during this tab’s run. This tab still uses the earlier ones.
          </span>
          <button type="button" class="small" onClick={() => void catchUp(heldBack.value)}>
            Use the changed files
          </button>
        </div>
      )}
    </>
  );
}

/** Stays in view wherever the user is working. */
function AnnotationWarning() {
  return unstoredWork.value.map(({ name, download, retry }) => (
    <div key={name} class="problem unstored controls" role="alert">
      <span>
        This browser has not stored your latest work on <bdi>{name}</bdi>. Download it before you
        leave the page.
      </span>
      <DownloadButton text="Download" onClick={download} />
      <button type="button" class="small" onClick={retry}>
        Try storing again
      </button>
    </div>
  ));
}

export function StorageNote() {
  return (
    <div class="controls storage-note">
      <span class="note">
        Your files, settings and results are kept in this browser only. Safari drops them after
        seven days without a visit, so download what you need.
      </span>
      <button type="button" class="small" onClick={() => void clearAll()}>
        Clear stored data
      </button>
    </div>
  );
}
