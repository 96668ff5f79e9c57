// Projects in IndexedDB. Each change is one transaction, so a killed tab leaves all of it or none.
import { commit, unlessBlocked, withDatabase } from "../storage/database.ts";
import {
  ANNOTATION_STORES as STORES,
  type StoredChange,
  type StoredProject,
  type StoredSentence,
} from "../storage/schema.ts";
import { tellTabs } from "../storage/tabs.ts";
import { type History, LONGEST_HISTORY, recorded } from "./history.ts";

const allOf = (project: string) => IDBKeyRange.bound([project], [project, []]);

export interface Contents {
  project: StoredProject;
  history: History;
  /** The number of changes so far. */
  revision: number;
}

/** The most recently opened comes first. */
export async function storedProjects(): Promise<StoredProject[]> {
  const all = await unlessBlocked(withDatabase((database) => database.getAll("projects")));
  return all?.sort((one, other) => other.opened - one.opened) ?? [];
}

/** Gives nothing if storage fails. */
export const readProject = (id: string) =>
  withDatabase(async (database): Promise<Contents | "removed"> => {
    const transaction = database.transaction(STORES);
    const [project, sentences, changes] = await Promise.all([
      transaction.objectStore("projects").get(id),
      transaction.objectStore("sentences").getAll(allOf(id)),
      transaction.objectStore("changes").getAll(allOf(id)),
    ]);
    if (!project) return "removed";
    const start: History = { sentences, undo: [], redo: [] };
    const history = changes.filter((change) => change !== null).reduce(recorded, start);
    return { project, history, revision: changes.length };
  });

/**
 * Stores changes as the revisions from `revision` on, after the project itself if it is `fresh`.
 * Nothing is read first, so the write ends even if the tab does. If another tab has taken that
 * revision, adding it fails, and the whole transaction with it. Gives nothing if storage fails.
 */
export const writeChanges = (
  id: string,
  revision: number,
  changes: readonly StoredChange[],
  fresh?: { project: StoredProject; sentences: readonly StoredSentence[] },
) =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [sentences, log] = [
      transaction.objectStore("sentences"),
      transaction.objectStore("changes"),
    ];
    const put = (sentence: StoredSentence) => sentences.put(sentence, [id, sentence.place]);
    const requests = [
      ...changes.map((change, at) => log.add(change, [id, revision + at])),
      ...(fresh ? [transaction.objectStore("projects").put(fresh.project, id)] : []),
      ...(fresh?.sentences.map(put) ?? []),
      ...changes.flatMap(({ before, after }, at) => [
        ...before.map(({ place }) => sentences.delete([id, place])),
        ...after.map(put),
        ...(revision + at < LONGEST_HISTORY
          ? []
          : [log.put(null, [id, revision + at - LONGEST_HISTORY])]),
      ]),
    ];
    try {
      await commit(transaction, requests);
    } catch (error) {
      if (error instanceof Error && error.name === "ConstraintError") return "outdated";
      throw error;
    }
    tellTabs({ kind: "annotated", project: id });
    return "stored";
  });

/** Changes only these fields, since another tab may have changed others. */
export const patchProject = (id: string, fields: Partial<StoredProject>) =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction("projects", "readwrite");
    const patch = async () => {
      const project = await store.get(id);
      if (project) await store.put({ ...project, ...fields }, id);
    };
    await Promise.all([patch(), done]);
  });

export const deleteProject = (id: string) =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    await commit(transaction, [
      transaction.objectStore("projects").delete(id),
      transaction.objectStore("sentences").delete(allOf(id)),
      transaction.objectStore("changes").delete(allOf(id)),
    ]);
    tellTabs({ kind: "annotated", project: id });
  });
