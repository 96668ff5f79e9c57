import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { StudySpec, SummaryOf } from "treefold";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";
import { type Jobs, Pace } from "./pace.ts";

export type Status =
  | { state: "idle" | "running" | "cancelled" | "interrupted" | "restored" }
  | { state: "finished"; seconds: number }
  | { state: "failed"; message: string };

interface Report<Summary> {
  done: number;
  total: number;
  summary?: Summary;
  /** Names the part of a run that has several, each with jobs of its own. */
  stage?: string;
}

export interface RunContext<Summary> {
  signal: AbortSignal;
  onProgress: (report: Report<Summary>) => void;
}

/** The work of a run. Its last report holds the result. */
type Work<Summary> = (context: RunContext<Summary>) => Promise<unknown>;

/** Work that the user starts and cancels, with what it has found so far. */
export class Run<Summary> {
  readonly status = signal<Status>({ state: "idle" });
  readonly jobs = signal<Jobs>();
  /** Apart from `jobs`, so that charts are redrawn only when there is something new. */
  readonly summary = signal<Summary>();
  readonly #work: Work<Summary>;
  #current: AbortController | undefined;

  /** Results never stand beside other files or settings than theirs: a new `plan` clears them. */
  constructor(plan: ReadonlySignal<unknown>, work: Work<Summary>) {
    this.#work = work;
    plan.subscribe(() => this.#set({ state: "idle" }));
  }

  get complete(): boolean {
    const { state } = this.status.value;
    return state === "finished" || state === "restored";
  }

  async start(): Promise<void> {
    this.#set({ state: "running" }, undefined, this.summary.value);
    const { signal } = (this.#current = new AbortController());
    const began = performance.now();
    let pace: Pace | undefined;
    const onProgress = ({ done, total, summary, stage }: Report<Summary>) =>
      batch(() => {
        if (!pace || pace.stage !== stage) pace = new Pace(done, stage);
        this.jobs.value = pace.at(done, total);
        this.summary.value = summary;
      });
    try {
      await this.#work({ signal, onProgress });
      signal.throwIfAborted();
      this.status.value = { state: "finished", seconds: (performance.now() - began) / 1000 };
    } catch (error) {
      if (!signal.aborted) this.status.value = { state: "failed", message: messageOf(error) };
    }
  }

  /** Stops the workers and keeps what they have finished. */
  cancel(): void {
    if (this.status.value.state !== "running") return;
    this.#set({ state: "cancelled" }, this.jobs.value, this.summary.value);
  }

  /** Shows the results of an earlier visit, unless there are newer ones. */
  restore(summary: Summary, done: number, total: number): void {
    if (this.status.value.state !== "idle") return;
    const state = done < total ? "interrupted" : "restored";
    this.#set({ state }, { done, total, resumed: 0 }, summary);
  }

  #set(status: Status, jobs?: Jobs, summary?: Summary): void {
    this.#current?.abort();
    batch(() => {
      this.status.value = status;
      this.jobs.value = jobs;
      this.summary.value = summary;
    });
  }
}

/** The run of one study. */
export function studyRun<Kind extends StudySpec["kind"]>(
  study: ReadonlySignal<StudySpec & { kind: Kind }>,
) {
  return new Run<SummaryOf<Kind>>(study, (options) => treefold.run<Kind>(study.value, options));
}
