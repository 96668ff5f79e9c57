import { storageProblem, withDatabase } from "./database.ts";

async function clearAll(): Promise<void> {
  if (!confirm("Remove your files, settings and results from this browser?")) return;
  // One transaction, so that a running sweep cannot leave results without their files.
  await withDatabase(async (database) => {
    const transaction = database.transaction(["kept", "results"], "readwrite");
    const cleared = [...transaction.objectStoreNames].map((name) =>
      transaction.objectStore(name).clear(),
    );
    await Promise.all([...cleared, transaction.done]);
    database.close();
  });
  location.reload();
}

export function StorageWarning() {
  return storageProblem.value ? (
    <p class="problem storage-warning" role="alert">
      {storageProblem.value}
    </p>
  ) : null;
}

export function StorageNote() {
  return (
    <div class="controls storage-note">
      <span class="note">Your files, settings and sweeps are kept in this browser only.</span>
      <button type="button" class="small" onClick={() => void clearAll()}>
        Clear stored data
      </button>
    </div>
  );
}
