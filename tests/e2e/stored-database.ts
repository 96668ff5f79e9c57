import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { root } from "../support/paths.ts";

/**
 * What the page of release 0.1.0 wrote to Chromium's IndexedDB, record by record, and the tables
 * that it showed then. A value that JSON lacks is written as `{ $: its type, value }`.
 */
const FIXTURE = gunzipSync(
  readFileSync(path.join(root, "tests/fixtures/released/database-v2.json.gz")),
).toString();

interface Fixture {
  stores: Record<string, [key: IDBValidKey, value: unknown][]>;
  /** The rows of each view's first table of results, by the view's id. */
  tables: Record<string, string[][]>;
}

export const { tables: RELEASED_TABLES } = JSON.parse(FIXTURE) as Fixture;

/** Gives the page's origin the database of release 0.1.0. */
export function storeVersion2(page: Page): Promise<void> {
  return page.evaluate((json) => {
    function revive(stored: unknown): unknown {
      if (Array.isArray(stored)) return stored.map(revive);
      if (typeof stored !== "object" || stored === null) return stored;
      const { $: type, value } = stored as { $?: string; value?: unknown };
      if (type === "undefined") return undefined;
      if (type === "Map") return new Map(revive(value) as [unknown, unknown][]);
      if (type === "Uint8Array")
        return Uint8Array.from(atob(String(value)), (it) => it.charCodeAt(0));
      return Object.fromEntries(Object.entries(stored).map(([key, part]) => [key, revive(part)]));
    }
    const { stores } = revive(JSON.parse(json)) as Fixture;
    const request = indexedDB.open("treefold", 2);
    request.onupgradeneeded = () => {
      const database = request.result;
      const kept = database.createObjectStore("kept");
      const results = database.createObjectStore("results", { autoIncrement: true });
      results.createIndex("fingerprint", "fingerprint");
      const shelves = database.createObjectStore("shelves", { keyPath: ["name", "plan"] });
      shelves.createIndex("age", ["name", "time"]);
      for (const [key, value] of stores.kept ?? []) kept.put(value, key);
      for (const [key, value] of stores.results ?? []) results.put(value, key);
      for (const [, value] of stores.shelves ?? []) shelves.put(value);
    };
    return new Promise<void>((resolve) => {
      request.onsuccess = () => {
        request.result.close();
        resolve();
      };
    });
  }, FIXTURE);
}
