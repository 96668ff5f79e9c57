import type { ResumedJob } from "../wasm/treefold.js";
import type { WasmWorker } from "./pool/wasm-worker.ts";

/**
 * Keeps sweeps' results, so that a sweep that was cancelled or killed runs only what is left. Each
 * fingerprint has one text, which only grows: a result file, as the command line writes it.
 */
export interface ResultStore {
  /** All that has been appended under this fingerprint, or `""`. */
  read(fingerprint: string): string | Promise<string>;
  /** Adds to the text. A worker waits for the promise, if one is returned. */
  append(fingerprint: string, lines: string): void | Promise<void>;
}

/** One sweep's place in a store. */
export interface ResultLog {
  resumed: ResumedJob[];
  append(record: string): void | Promise<void>;
}

/** Reads what the store has of an open study, and readies it for more. Only sweeps have a log. */
export async function openLog(
  store: ResultStore,
  worker: WasmWorker,
  study: number,
): Promise<ResultLog | undefined> {
  const storage = await worker.call((api) => api.storage(study));
  if (!storage) return undefined;
  const { fingerprint, header } = storage;

  const text = await store.read(fingerprint);
  const file = { name: "the stored results", bytes: new TextEncoder().encode(text) };
  const resumed = text ? await worker.call((api) => api.resume(study, file)) : [];

  // A kill may have cut the last line short.
  const lineEnd = text && !text.endsWith("\n") ? "\n" : "";
  const opening = lineEnd + (text.includes(header) ? "" : header);
  if (opening) await store.append(fingerprint, opening);
  return { resumed, append: (record) => store.append(fingerprint, record) };
}
