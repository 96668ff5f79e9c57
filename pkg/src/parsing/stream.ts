// Input of any size: one worker cuts it into batches, and the pool parses a few of them at a time.
import { transfer } from "comlink";
import type { Output, OutputFormat, ParseSettings } from "../../wasm/treefold.js";
import { abortable } from "../pool/abort.ts";
import type { Workers } from "../pool/workers.ts";
import type { Model } from "./model.ts";
import { CHUNK_SIZE, chunksOf, type Source, wholeFile } from "./source.ts";

export interface ParseJob {
  workers: Workers;
  model: Model;
  source: Source;
  settings: ParseSettings;
  format: OutputFormat;
  /** Must abort when the outputs are no longer wanted, or have all been taken. */
  signal: AbortSignal;
}

/** `done` is about how many of the input's bytes lie before the batch's end. */
type Counted<Value> = Value & { done: number };

/** One is parsed while the next waits, so a slow batch does not leave the other workers idle. */
const BATCHES_PER_WORKER = 2;

let lastReaderId = 0;

/** The parsed batches, in order. A fault in the input comes after the batches before it. */
export async function* outputsOf(job: ParseJob): AsyncGenerator<Counted<Output>> {
  const { workers, model, source, settings, format, signal } = job;
  if (source.size !== undefined && source.size <= CHUNK_SIZE) {
    // Starting more workers would take longer than parsing.
    const file = await wholeFile(source, signal);
    const request = model.request((api, model) => api.parse(model, file, settings, format));
    yield { ...(await workers.call(request, signal)), done: source.size };
    return;
  }

  const batches = batchesOf(job);
  async function parseNext(): Promise<Counted<Output> | undefined> {
    const next = await batches.next();
    if (next.done) return undefined;
    const { batch, done } = next.value;
    if (!batch) return { text: "", sentences: 0, words: 0, done };
    const request = model.request((api, model) => api.parseBatch(model, batch, format));
    return { ...(await workers.call(request, signal)), done };
  }

  const pending: ReturnType<typeof parseNext>[] = [];
  for (;;) {
    while (pending.length < BATCHES_PER_WORKER * workers.pool.size) {
      const output = parseNext();
      output.catch(() => undefined); // It is thrown in its turn.
      pending.push(output);
    }
    const output = await abortable(Promise.resolve(pending.shift()), signal);
    if (!output) return;
    yield output;
  }
}

/** The last has no sentences, and only counts the bytes to the end. */
async function* batchesOf(job: ParseJob): AsyncGenerator<Counted<{ batch?: Uint8Array }>> {
  const { workers, model, source, settings, signal } = job;
  const id = ++lastReaderId;
  const call = workers.reading.open(signal, (api) => api.closeReader(id));
  // Tags to be kept are judged over the whole input. A stream is held in memory for that.
  const surveys = settings.parse.keep_tags === true && source.size !== undefined;
  // Not awaited yet: a Node stream that fails before it is first read would end the process.
  const opened = call(
    model.request(
      // No reader may open after the request that closes it.
      async (api, model) =>
        signal.aborted || api.openReader(model, id, source.name, settings, surveys),
    ),
  );
  opened.catch(() => undefined);

  let [pushed, done] = [0, 0];
  async function* read(chunk?: Uint8Array) {
    await opened;
    pushed += chunk?.length ?? 0;
    let ready = await call((api) => api.read(id, chunk && transfer(chunk, [chunk.buffer])));
    for (; !ready.isAll; ready = await call((api) => api.takeBatches(id))) {
      for (const batch of ready.batches) yield { batch, done };
    }
    // The reader may take in a megabyte before it gives any batch, so they share its bytes.
    const [start, { length }] = [done, ready.batches];
    for (const [index, batch] of ready.batches.entries()) {
      done = start + Math.floor(((pushed - start) * (index + 1)) / length);
      yield { batch, done };
    }
  }
  async function* readAll() {
    pushed = 0;
    for await (const chunk of chunksOf(source, signal)) yield* read(chunk);
    yield* read();
  }

  if (surveys) {
    yield* readAll();
    await call((api) => api.rewindReader(id));
  }
  yield* readAll();
  yield { done: pushed };
}
