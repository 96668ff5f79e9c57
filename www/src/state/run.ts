import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { StudySpec, SummaryOf } from "treefold";
import { messageOf } from "../lib/format.ts";
import { type Jobs, type Status, TimeEstimator } from "../lib/runs/status.ts";
import { treefold } from "../lib/workers.ts";
import { ResultCache } from "./storage/result-cache.ts";
import { deferringOtherTabs } from "./storage/tabs.ts";

interface Report<Summary> extends Pick<Jobs, "done" | "total" | "epochs"> {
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
  readonly #complete = signal(false);
  readonly #work: Work<Summary>;
  readonly #plan: ReadonlySignal<unknown>;
  #cache: ResultCache<Earlier<Summary>> | undefined;
  #findEarlier: (() => Promise<Earlier<Summary> | undefined>) | undefined;
  #current: AbortController | undefined;

  /** Results never stand beside other files or settings than theirs: a new `plan` clears them. */
  constructor(plan: ReadonlySignal<unknown>, work: Work<Summary>) {
    this.#work = work;
    this.#plan = plan;
    plan.subscribe(() => {
      this.#current?.abort();
      batch(() => {
        this.status.value = { state: "idle" };
        this.jobs.value = this.summary.value = undefined;
        this.#complete.value = false;
      });
      void this.recall();
    });
  }

  /**
   * Stores each finished result, and shows it again whenever the plan is the same. The plan and the
   * summary must be plain data. If the summary changes shape, what is stored needs an upgrade.
   */
  keptAs(name: string): this {
    const cache = (this.#cache = new ResultCache(name, RESULTS_KEPT));
    return this.recalledBy(() => cache.get(this.#plan.peek()));
  }

  /** For work that stores its own results. */
  recalledBy(findEarlier: () => Promise<Earlier<Summary> | undefined>): this {
    this.#findEarlier = findEarlier;
    void this.recall();
    return this;
  }

  /** Whether `summary` is a finished result. It stays one while a rerun goes on, fails or stops. */
  get complete(): boolean {
    return this.#complete.value;
  }

  /** Counts as running from now on, but leaves the workers to others until `turn` has come. */
  async start(turn?: Promise<void>): Promise<void> {
    this.#current?.abort();
    const { signal } = (this.#current = new AbortController());
    batch(() => {
      this.status.value = { state: "running" };
      this.jobs.value = undefined;
    });
    const plan = this.#plan.peek();
    const began = performance.now();
    let estimator: TimeEstimator | undefined;
    let latest: Report<Summary> | undefined;
    const onProgress = (report: Report<Summary>) =>
      batch(() => {
        if (signal.aborted) return;
        const { done, summary, stage } = (latest = report);
        if (!estimator || estimator.stage !== stage) estimator = new TimeEstimator(done, stage);
        this.jobs.value = estimator.at(report);
        if (!this.complete) this.summary.value = summary;
      });
    try {
      if (turn) await turn;
      signal.throwIfAborted();
      await deferringOtherTabs(() => this.#work({ signal, onProgress }));
      signal.throwIfAborted();
      const { summary, total = 0 } = latest ?? {};
      if (summary !== undefined) this.#cache?.put(plan, { summary, done: total, total });
      batch(() => {
        this.status.value = { state: "finished", seconds: (performance.now() - began) / 1000 };
        this.summary.value = summary;
        this.#complete.value = true;
      });
    } catch (error) {
      if (!signal.aborted) this.status.value = { state: "failed", message: messageOf(error) };
    }
  }

  /** Stops the workers and keeps what they have finished. */
  cancel(): void {
    if (this.status.value.state !== "running") return;
    this.#current?.abort();
    this.status.value = { state: "cancelled" };
  }

  /** Shows the results of an earlier run, unless there are newer ones. */
  async recall(): Promise<void> {
    const plan = this.#plan.peek();
    const earlier = await this.#findEarlier?.();
    if (!earlier || plan !== this.#plan.peek() || this.complete) return;
    const { summary, done, total } = earlier;
    const finished = done >= total;
    // The button may have been pressed while storage was being read.
    const idle = this.status.value.state === "idle";
    if (!idle && !finished) return;
    batch(() => {
      this.summary.value = summary;
      this.#complete.value = finished;
      if (!idle) return;
      this.status.value = { state: finished ? "restored" : "interrupted" };
      this.jobs.value = { done, total, resumed: 0 };
    });
  }
}

/** The run of one study. */
export function studyRun<Kind extends StudySpec["kind"]>(
  study: ReadonlySignal<StudySpec & { kind: Kind }>,
) {
  return new Run<SummaryOf<Kind>>(study, (options) => treefold.run<Kind>(study.value, options));
}
