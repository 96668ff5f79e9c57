import { parent } from "#platform";
import * as wasm from "../../wasm/treefold.js";
import type { StudySpec } from "../types.ts";
import { ballots } from "./ballots.ts";
import { models } from "./models.ts";
import { views } from "./views.ts";

/** What a worker says unasked, while it runs a job. */
export interface Notice {
  epochs: wasm.Epochs;
}

const studies = new Map<number, wasm.Study>();

function study(id: number): wasm.Study {
  const found = studies.get(id);
  if (!found) throw new Error(`Study ${id} is not open in this worker.`);
  return found;
}

/** What a worker can be asked. Studies stay in the worker, so they go by number. */
export const api = {
  start(module: WebAssembly.Module): void {
    wasm.initSync({ module });
  },

  check: wasm.check,
  inventory: wasm.inventory,
  slips: wasm.slips,
  describe: wasm.describe,
  readText: wasm.readText,
  readConllu: wasm.readConllu,
  writeConllu: wasm.writeConllu,
  writeForParsing: wasm.writeForParsing,
  tokenize: wasm.tokenize,
  openForAnnotation: wasm.openForAnnotation,
  editSentence: wasm.editSentence,
  reviewSentence: wasm.reviewSentence,
  ...views,
  ...models,
  ...ballots,
  evaluate: wasm.evaluate,
  compare: wasm.compare,
  alignSentences: wasm.alignSentences,
  analyseErrors: wasm.analyseErrors,
  freshSeed: wasm.freshSeed,
  exportSummary: wasm.exportSummary,
  mergeResults: wasm.mergeResults,
  trace: wasm.trace,

  /** Reads the study's files. Returns its jobs. */
  openStudy(id: number, spec: StudySpec): wasm.PlannedJob[] {
    studies.set(id, new wasm.Study(spec));
    return study(id).plan();
  },
  runJob: (id: number, job: number, needed: unknown[]) =>
    study(id).run(job, needed, (epochs) => parent().postMessage({ epochs } satisfies Notice)),
  summarise(id: number, outcomes: unknown[]) {
    const began = performance.now();
    return { summary: study(id).summary(outcomes), milliseconds: performance.now() - began };
  },
  storage: (id: number) => study(id).storage(),
  resume: (id: number, file: wasm.ResultFile) => study(id).resume(file),
  closeStudy(id: number): void {
    studies.get(id)?.free();
    studies.delete(id);
  },
};

export type WorkerApi = typeof api;
