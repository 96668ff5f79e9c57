import { deleteDB } from "idb";
import { reloadWithoutSettings } from "../settings/address.ts";
import { storageProblem } from "./database.ts";
import { DATABASE } from "./schema.ts";

/** Downloaded treebanks are in caches whose names begin so. */
const DATA_CACHES = "treefold-data";

async function clearCaches(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(DATA_CACHES));
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function clearAll(): Promise<void> {
  if (!confirm("Remove your files, settings and results from this browser?")) return;
  // A browser that denies one kind of storage has nothing of that kind to clear.
  await Promise.allSettled([clearCaches(), Promise.resolve(DATABASE).then(deleteDB)]);
  reloadWithoutSettings();
}

export function StorageWarning() {
  return storageProblem.value ? (
    <p class="problem notice" role="alert">
      {storageProblem.value}
    </p>
  ) : null;
}

export function StorageNote() {
  return (
    <div class="controls storage-note">
      <span class="note">Your files, settings and results are kept in this browser only.</span>
      <button type="button" class="small" onClick={() => void clearAll()}>
        Clear stored data
      </button>
    </div>
  );
}
