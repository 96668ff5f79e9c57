import { digest } from "../../lib/digest.ts";
import { packed, unpacked } from "./blobs.ts";
import { commit, withDatabase, write } from "./database.ts";

/** Stores what runs of one kind have made, each thing under the files and settings that made it. */
export class ResultCache<Value> {
  /** Only the `capacity` newest things stay. Users' browsers hold `name`, so it never changes. */
  constructor(
    private readonly name: string,
    private readonly capacity: number,
  ) {}

  async get(plan: unknown): Promise<Value | undefined> {
    const key: [string, string] = [this.name, digest(plan)];
    const found = await withDatabase(async (database) =>
      unpacked((await database.get("shelves", key))?.value),
    );
    return found as Value | undefined;
  }

  put(plan: unknown, value: Value): void {
    const { name, capacity } = this;
    const entry = { name, plan: digest(plan), time: Date.now(), value: packed(value) };
    write(async (database) => {
      const adding = database.transaction("shelves", "readwrite");
      await commit(adding, [adding.store.put(entry)]);
      const { store, done } = database.transaction("shelves", "readwrite");
      const dropOldest = async () => {
        const keys = await store.index("age").getAllKeys(IDBKeyRange.bound([name], [name, []]));
        await Promise.all(keys.slice(0, -capacity).map((key) => store.delete(key)));
      };
      await Promise.all([dropOldest(), done]);
    });
  }
}
