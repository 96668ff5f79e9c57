import type { Epochs, FinishedJob, ResumedJob } from "../wasm/treefold.js";
import type { WasmWorker } from "./pool/wasm-worker.ts";

/** How far a study has come. */
export interface Progress<Summary> {
  /** Jobs finished, including those found in a store. */
  done: number;
  /** Jobs in all. */
  total: number;
  /** The summary so far. Until the last job it may trail `done`, and is then the same object. */
  summary: Summary;
  /** How far a job that trains the `joint` parser has come, in the reports that it makes. */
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

  constructor(
    private readonly study: number,
    private readonly total: number,
    private readonly signal: AbortSignal,
    private readonly onProgress?: (progress: Progress<Summary>) => void,
  ) {}

  get summary(): Summary {
    if (!this.#latest) throw new Error("The study has no summary.");
    return this.#latest.summary;
  }

  async begin(worker: WasmWorker, resumed: readonly ResumedJob[]): Promise<void> {
    for (const { outcome } of resumed) this.#outcomes.push(outcome);
    await this.#report(worker);
    this.#workDue = 0; // The first result is always worth showing.
  }

  /** The worker that has just finished the job summarises: any other may be busy for seconds. */
  add(worker: WasmWorker, { outcome, milliseconds }: FinishedJob): Promise<void> {
    this.#outcomes.push(outcome);
    this.#workDue -= milliseconds;
    return this.#report(worker);
  }

  tellEpochs(epochs: Epochs): void {
    this.signal.throwIfAborted();
    this.onProgress?.({ done: this.#reported, total: this.total, summary: this.summary, epochs });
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
    if (done === this.total || (this.onProgress && due)) await this.#summarise(worker);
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

  #tell(done: number): void {
    this.signal.throwIfAborted();
    this.#reported = done;
    this.onProgress?.({ done, total: this.total, summary: this.summary });
  }
}
