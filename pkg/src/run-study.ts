import type { PlannedJob } from "../wasm/treefold.js";
import { WorkerError } from "./errors.ts";
import type { Pool } from "./pool/pool.ts";
import type { WasmWorker } from "./pool/wasm-worker.ts";
import { type Progress, Reporter } from "./reporter.ts";
import { openLog, type ResultStore } from "./result-store.ts";
import type { StudySpec } from "./types.ts";

interface Options<Summary> {
  signal: AbortSignal;
  onProgress?: (progress: Progress<Summary>) => void;
  store?: ResultStore;
}

let lastStudyId = 0;

/** Spreads a study's jobs over the pool. It is the same for every kind of study. */
export async function runStudy<Summary>(
  pool: Pool<WasmWorker>,
  spec: StudySpec,
  { signal, onProgress, store }: Options<Summary>,
): Promise<Summary> {
  const id = ++lastStudyId;
  /** The workers that have the study open, and the jobs whose outcomes each one has. */
  const hosts = new Map<WasmWorker, Set<number>>();
  let plan: PlannedJob[] = [];

  /** Borrows a worker, which reads the study's files if it has not yet. */
  const withStudy = <Result>(task: (worker: WasmWorker, seen: Set<number>) => Promise<Result>) =>
    pool.run(async (worker) => {
      let seen = hosts.get(worker);
      if (!seen) {
        hosts.set(worker, (seen = new Set()));
        plan = await worker.call((api) => api.openStudy(id, spec));
      }
      return task(worker, seen);
    }, signal);

  try {
    const { log, reporter } = await withStudy(async (worker) => {
      const log = store && (await openLog(store, worker, id));
      const reporter = new Reporter<Summary>(id, plan, signal, onProgress);
      await reporter.begin(worker, log?.resumed ?? []);
      return { log, reporter };
    });
    const resumed = new Set(log?.resumed.map(({ job }) => job));
    const pending = [...plan.keys()].filter((job) => !resumed.has(job)).values();

    // Jobs start in order, so those that one needs are always done or under way.
    const outcomes = new Map<number, Promise<unknown>>();
    const runJob = async (job: number) => {
      const needs = plan[job]?.needs ?? [];
      const needed = new Map<number, unknown>();
      for (const earlier of needs) needed.set(earlier, await outcomes.get(earlier));
      return withStudy(async (worker, seen) => {
        const unseen = needs.filter((earlier) => !seen.has(earlier)).map((it) => needed.get(it));
        const finished = await worker.call(
          (api) => api.runJob(id, job, unseen),
          ({ epochs }) => reporter.addEpoch(epochs),
        );
        for (const known of [...needs, job]) seen.add(known);
        if (finished.record) await log?.append(finished.record);
        await reporter.add(worker, finished);
        return finished.outcome;
      });
    };

    // After a crash no job starts, but those under way finish, and all that is done is reported.
    const crashes: WorkerError[] = [];
    const noteCrash = (error: unknown) => {
      if (!(error instanceof WorkerError)) throw error;
      crashes.push(error);
    };
    // Lanes share one iterator. Each returns its worker after a job, so other calls get their turn.
    const lane = async () => {
      for (const job of pending) {
        if (crashes.length > 0) return;
        const outcome = runJob(job);
        outcomes.set(job, outcome);
        await outcome.catch(noteCrash);
      }
    };
    await Promise.all(Array.from({ length: pool.size }, lane));

    const [crash] = crashes;
    if (!crash) return reporter.summary;
    if (reporter.trails) await withStudy((worker) => reporter.catchUp(worker)).catch(noteCrash);
    throw crash;
  } finally {
    // A worker that is gone has freed the study already.
    for (const worker of hosts.keys())
      worker.call((api) => api.closeStudy(id)).catch(() => undefined);
  }
}
