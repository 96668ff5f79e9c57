import type { Epochs, FinishedJob, PlannedJob, ResumedJob } from "../wasm/treefold.js";
import type { WasmWorker } from "./pool/wasm-worker.ts";

/** How far a study has come. */
export interface Progress<Summary> {
  /** Jobs finished, including those found in a store. */
  done: number;
  /** Jobs in all. */
  total: number;
  /** The summary so far. Until the last job it may trail `done`, and is then the same object. */
  summary: Summary;
  /** From the first epoch of a `joint` parser to the last: those of all its trainings, added up. */
  epochs?: Epochs;
}

/** Holds partial summaries to a hundredth of the workers' time, however large the study. */
const WORK_PER_SUMMARY = 100;
/** Each job changes the picture less than the last, and drawing it takes a core from the workers. */
const GROWTH_PER_SUMMARY = 1.1;

/** Collects a study's outcomes, has them summarised now and then, and reports progress. */
export class Reporter<Summary> {
  readonly #outcomes: unknown[] = [];
  #latest: { done: number; summary: Summary } | undefined;
  #reported = -1;
  /** Milliseconds of jobs to go before the next partial summary. */
  #workDue = 0;
  #epochs: Epochs = { done: 0, total: 0 };
  #networks = 0;
  #epochsOfFirst = 0;

  constructor(
    private readonly study: number,
    private readonly plan: readonly PlannedJob[],
    private readonly signal: AbortSignal,
    private readonly onProgress?: (progress: Progress<Summary>) => void,
  ) {}

  get summary(): Summary {
    if (!this.#latest) throw new Error("The study has no summary.");
    return this.#latest.summary;
  }

  async begin(worker: WasmWorker, resumed: readonly ResumedJob[]): Promise<void> {
    for (const { outcome } of resumed) this.#outcomes.push(outcome);
    const done = new Set(resumed.map(({ job }) => job));
    this.#networks = this.plan.filter((it, job) => it.has_epochs && !done.has(job)).length;
    await this.#report(worker);
    this.#workDue = 0; // The first result is always worth showing.
  }

  /** The worker that has just finished the job summarises: any other may be busy for seconds. */
  add(worker: WasmWorker, { outcome, milliseconds }: FinishedJob): Promise<void> {
    this.#outcomes.push(outcome);
    this.#workDue -= milliseconds;
    return this.#report(worker);
  }

  /** Networks train side by side, so one's own count would seem to jump back and forth. */
  addEpoch(ofJob: Epochs): void {
    const { done, total } = this.#epochs;
    if (ofJob.done > 0) {
      this.#epochs = { done: done + 1, total };
    } else {
      // A network's epochs depend on its data. Until it begins, the first one's count stands in.
      this.#epochsOfFirst ||= ofJob.total;
      const planned = total || this.#networks * this.#epochsOfFirst;
      this.#epochs = { done, total: planned - this.#epochsOfFirst + ofJob.total };
    }
    this.#tell(this.#reported, true);
  }

  /** Whether someone is listening who has not yet had a summary of every outcome. */
  get trails(): boolean {
    return this.onProgress !== undefined && this.#latest?.done !== this.#outcomes.length;
  }

  /** Reports once more, with nothing left out of the summary. */
  async catchUp(worker: WasmWorker): Promise<void> {
    await this.#summarise(worker);
    this.#tell(this.#outcomes.length);
  }

  async #report(worker: WasmWorker): Promise<void> {
    const done = this.#outcomes.length;
    const due = this.#workDue <= 0 && done >= (this.#latest?.done ?? 0) * GROWTH_PER_SUMMARY;
    if (done === this.plan.length || (this.onProgress && due)) await this.#summarise(worker);
    if (done > this.#reported) this.#tell(done);
  }

  async #summarise(worker: WasmWorker): Promise<void> {
    const outcomes = [...this.#outcomes];
    const made = await worker.call((api) => api.summarise(this.study, outcomes));
    this.#workDue = made.milliseconds * WORK_PER_SUMMARY;
    if (outcomes.length > (this.#latest?.done ?? -1)) {
      this.#latest = { done: outcomes.length, summary: made.summary as Summary };
    }
  }

  #tell(done: number, withEpochs = this.#epochs.done < this.#epochs.total): void {
    this.signal.throwIfAborted();
    this.#reported = done;
    const epochs = withEpochs && { epochs: this.#epochs };
    this.onProgress?.({ done, total: this.plan.length, summary: this.summary, ...epochs });
  }
}
