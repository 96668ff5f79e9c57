import type { ResultStore } from "treefold";
import { commit, storageProblem, unlessBlocked, withDatabase, write } from "./database.ts";

/** A copy of what this visit has seen, so that a cancelled sweep resumes even without storage. */
const seen = new Map<string, string>();

export const resultStore = {
  async read(fingerprint) {
    const pieces = await unlessBlocked(
      withDatabase((database) => database.getAllFromIndex("results", "fingerprint", fingerprint)),
    );
    const stored = pieces?.map(({ lines }) => lines).join("") ?? "";
    const text = storageProblem.peek() ? (seen.get(fingerprint) ?? stored) : stored;
    seen.set(fingerprint, text);
    return text;
  },

  /** Returns at once: no worker waits for the disk. */
  append(fingerprint, lines) {
    seen.set(fingerprint, (seen.get(fingerprint) ?? "") + lines);
    write((database) => {
      const transaction = database.transaction("results", "readwrite");
      return commit(transaction, [transaction.store.add({ fingerprint, lines })]);
    });
  },
} satisfies ResultStore;
