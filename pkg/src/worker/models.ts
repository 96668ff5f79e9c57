import { transfer } from "comlink";
import * as wasm from "../../wasm/treefold.js";
import { isRefusal } from "./refusal.ts";

/** A model by its number. Its file comes along only once a worker has said that it lacks it. */
export interface ModelReference {
  id: number;
  file?: wasm.InputFile;
}

/** Nobody frees a model, so a worker keeps only so many. */
const MOST_MODELS = 4;

/** In one answer. A few bytes of gzip can hold any number. */
const MOST_BATCHES = 300;

/** The most recently used comes last. */
const loaded = new Map<number, wasm.LoadedModel>();
const readers = new Map<number, wasm.StreamReader>();

function find({ id, file }: ModelReference): wasm.LoadedModel | undefined {
  const model = loaded.get(id) ?? (file && new wasm.LoadedModel(file));
  if (!model) return undefined;
  loaded.delete(id);
  loaded.set(id, model);
  for (const [oldest, unused] of loaded) {
    if (loaded.size <= MOST_MODELS) break;
    loaded.delete(oldest);
    unused.free();
  }
  return model;
}

function reader(id: number): wasm.StreamReader {
  const found = readers.get(id);
  if (!found) throw new Error(`Reader ${id} is not open in this worker.`);
  return found;
}

/**
 * The batches that are ready, and whether that is all of them. A fault is thrown only when no batch
 * comes before it, which loses nothing, since the reader repeats it.
 */
function takeBatches(id: number): { batches: Uint8Array[]; isAll: boolean } {
  const batches: Uint8Array[] = [];
  let isAll = false;
  try {
    while (!isAll && batches.length < MOST_BATCHES) {
      const batch = reader(id).nextBatch();
      if (batch) batches.push(batch);
      else isAll = true;
    }
  } catch (error) {
    if (batches.length === 0 || !isRefusal(error)) throw error;
  }
  const buffers = batches.map(({ buffer }) => buffer);
  return transfer({ batches, isAll }, buffers);
}

type Arguments<Method extends "parse" | "parseBatch" | "tokenize" | "reader"> = Parameters<
  wasm.LoadedModel[Method]
>;

/** Those that take a model answer `undefined` if this worker lacks it. */
export const models = {
  describeModel: (model: ModelReference) => find(model)?.describe(),
  parse: (model: ModelReference, ...rest: Arguments<"parse">) => find(model)?.parse(...rest),
  parseBatch: (model: ModelReference, ...rest: Arguments<"parseBatch">) =>
    find(model)?.parseBatch(...rest),
  parseByMember: (model: ModelReference, ...rest: Arguments<"parse">) =>
    find(model)?.parseByMember(...rest),
  tokenizeWith: (model: ModelReference, ...rest: Arguments<"tokenize">) =>
    find(model)?.tokenize(...rest),

  openReader(model: ModelReference, id: number, ...rest: Arguments<"reader">) {
    const opened = find(model)?.reader(...rest);
    if (!opened) return undefined;
    readers.set(id, opened);
    return true;
  },
  /** Takes the next bytes, or with none ends the input. */
  read(id: number, bytes: Uint8Array | undefined) {
    if (bytes) reader(id).push(bytes);
    else reader(id).finish();
    return takeBatches(id);
  },
  takeBatches,
  rewindReader: (id: number) => void readers.set(id, reader(id).rewound()),
  closeReader(id: number): void {
    readers.get(id)?.free();
    readers.delete(id);
  },
};
