import type { StudySpec } from "../wasm/treefold.js";
import type { Pool } from "./pool/pool.ts";
import type { WasmWorker } from "./pool/wasm-worker.ts";

/** How far a study has come. */
export interface Progress<Summary> {
  /** Jobs finished. */
  done: number;
  /** Jobs in all. */
  total: number;
  /** The summary of the jobs finished so far. */
  summary: Summary;
}

let lastStudyId = 0;

/** Spreads a study's jobs over the pool. It is the same for every kind of study. */
export async function runStudy<Summary>(
  pool: Pool<WasmWorker>,
  spec: StudySpec,
  signal: AbortSignal,
  onProgress?: (progress: Progress<Summary>) => void,
): Promise<Summary> {
  const id = ++lastStudyId;
  const hosts = new Set<WasmWorker>();
  const outcomes: unknown[] = [];
  let total = 0;
  let nextJob = 0;
  let latest: Progress<Summary> | undefined;

  /** Borrows a worker, which reads the study's files if it has not yet. */
  const withStudy = <Result>(task: (worker: WasmWorker) => Promise<Result>) =>
    pool.run(async (worker) => {
      if (!hosts.has(worker)) {
        hosts.add(worker);
        total = await worker.call((api) => api.openStudy(id, spec));
      }
      return task(worker);
    }, signal);

  // The worker that has just finished a job summarises: any other may be busy for seconds.
  async function report(worker: WasmWorker): Promise<void> {
    const finished = [...outcomes];
    const done = finished.length;
    if (!onProgress && done < total) return;
    const summary = (await worker.call((api) => api.summarise(id, finished))) as Summary;
    if (latest && latest.done >= done) return;
    latest = { done, total, summary };
    onProgress?.(latest);
  }

  // A lane returns its worker after each job, so that other calls get their turn.
  async function lane(): Promise<void> {
    while (nextJob < total) {
      const job = nextJob++;
      await withStudy(async (worker) => {
        const { outcome } = await worker.call((api) => api.runJob(id, job));
        outcomes.push(outcome);
        await report(worker);
      });
    }
  }

  try {
    await withStudy(report);
    await Promise.all(Array.from({ length: pool.size }, lane));
    if (!latest) throw new Error("The study ended without a summary.");
    return latest.summary;
  } finally {
    // A worker that is gone has freed the study already.
    for (const worker of hosts) worker.call((api) => api.closeStudy(id)).catch(() => undefined);
  }
}
