import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { StudySpec, SummaryOf } from "treefold";
import { Shelf } from "../storage/shelf.ts";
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

/** What an earlier run of the same plan found. */
interface Earlier<Summary> {
  summary: Summary;
  done: number;
  total: number;
}

/** Enough to go back and forth between settings, without filling the disk with models. */
const RESULTS_KEPT = 4;

/** Work that the user starts and cancels, with what it has found so far. */
export class Run<Summary> {
  readonly status = signal<Status>({ state: "idle" });
  readonly jobs = signal<Jobs>();
  /** Apart from `jobs`, so that charts are redrawn only when there is something new. */
  readonly summary = signal<Summary>();
  readonly #work: Work<Summary>;
  readonly #plan: ReadonlySignal<unknown>;
  #shelf: Shelf<Earlier<Summary>> | undefined;
  #findEarlier: (() => Promise<Earlier<Summary> | undefined>) | undefined;
  #current: AbortController | undefined;

  /** Results never stand beside other files or settings than theirs: a new `plan` clears them. */
  constructor(plan: ReadonlySignal<unknown>, work: Work<Summary>) {
    this.#work = work;
    this.#plan = plan;
    plan.subscribe(() => {
      this.#set({ state: "idle" });
      void this.recall();
    });
  }

  /**
   * Stores each finished result, and shows it again whenever the plan is the same. The plan and the
   * summary must be plain data. If the summary changes shape, what is stored needs an upgrade.
   */
  keptAs(name: string): this {
    const shelf = (this.#shelf = new Shelf(name, RESULTS_KEPT));
    return this.recalledBy(() => shelf.get(this.#plan.peek()));
  }

  /** For work that stores its own results. */
  recalledBy(findEarlier: () => Promise<Earlier<Summary> | undefined>): this {
    this.#findEarlier = findEarlier;
    void this.recall();
    return this;
  }

  get complete(): boolean {
    const { state } = this.status.value;
    return state === "finished" || state === "restored";
  }

  /** Counts as running from now on, but leaves the workers to others until `turn` has come. */
  async start(turn?: Promise<void>): Promise<void> {
    this.#set({ state: "running" }, undefined, this.summary.value);
    const { signal } = (this.#current = new AbortController());
    const plan = this.#plan.peek();
    const began = performance.now();
    let pace: Pace | undefined;
    const onProgress = ({ done, total, summary, stage }: Report<Summary>) =>
      batch(() => {
        if (!pace || pace.stage !== stage) pace = new Pace(done, stage);
        this.jobs.value = pace.at(done, total);
        this.summary.value = summary;
      });
    try {
      if (turn) await turn;
      signal.throwIfAborted();
      await this.#work({ signal, onProgress });
      signal.throwIfAborted();
      const [summary, total] = [this.summary.value, this.jobs.value?.total ?? 0];
      if (summary !== undefined) this.#shelf?.put(plan, { summary, done: total, total });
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

  /** Shows the results of an earlier run, unless there are newer ones. */
  async recall(): Promise<void> {
    const plan = this.#plan.peek();
    const earlier = await this.#findEarlier?.();
    if (!earlier || plan !== this.#plan.peek() || this.status.value.state !== "idle") return;
    const { summary, done, total } = earlier;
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
