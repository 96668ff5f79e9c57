import type { ReadonlySignal } from "@preact/signals";
import type { Progress } from "treefold";

/** The one need of a run that passes by itself. A press of the button waits for it. */
export const READING = "Reading…";

export type Status =
  | { state: "idle" | "running" | "cancelled" | "interrupted" | "restored" }
  | { state: "finished"; seconds: number }
  | { state: "failed"; message: string };

export interface Jobs {
  done: number;
  total: number;
  /** Those of `done` that an earlier run had finished. */
  resumed: number;
  secondsLeft?: number;
  stage?: string;
  /** Those of the networks, which train so long that the other jobs say nothing of the time left. */
  epochs?: Progress<unknown>["epochs"];
}

/** Workers start together, so the first few jobs say little about the pace. */
const FEWEST_TIMED = 4;

/** Estimates the time left from the jobs finished since it was made, or from the epochs. */
export class TimeEstimator {
  readonly #began = performance.now();
  #firstEpochBegan: number | undefined;

  constructor(
    private readonly resumed: number,
    readonly stage?: string,
  ) {}

  at({ done, total, epochs }: Pick<Jobs, "done" | "total" | "epochs">): Jobs {
    const { resumed, stage } = this;
    const secondsLeft = epochs
      ? secondsFor(
          epochs.total - epochs.done,
          epochs.done,
          (this.#firstEpochBegan ??= performance.now()),
        )
      : secondsFor(total - done, done - resumed, this.#began);
    return { done, total, resumed, secondsLeft, stage, epochs };
  }
}

/** At the pace of the `timed` steps since `began`. */
const secondsFor = (steps: number, timed: number, began: number) =>
  timed < FEWEST_TIMED ? undefined : ((performance.now() - began) / 1000 / timed) * steps;

/** What a run bar needs of a run, whatever it finds. */
export interface AnyRun {
  status: ReadonlySignal<Status>;
  jobs: ReadonlySignal<Jobs | undefined>;
  readonly complete: boolean;
  start(turn?: Promise<void>): Promise<void>;
  cancel(): void;
}

/** Runs that were started together have the first of these states that any of them has. */
const PRECEDENCE = ["running", "failed", "idle", "cancelled", "interrupted", "restored"] as const;

export function combinedStatus(runs: readonly AnyRun[]): Status {
  const statuses = runs.map((run) => run.status.value);
  const [first] = PRECEDENCE.flatMap((state) => statuses.filter((it) => it.state === state));
  const seconds = statuses.map((status) => (status.state === "finished" ? status.seconds : 0));
  return first ?? { state: "finished", seconds: Math.max(...seconds) };
}

export function combinedJobs(runs: readonly AnyRun[]): Jobs {
  const all = runs.flatMap((run) => run.jobs.value ?? []);
  const sum = (key: "done" | "total" | "resumed") => all.reduce((sum, it) => sum + it[key], 0);
  const estimates = all.filter((it) => it.done < it.total).flatMap((it) => it.secondsLeft ?? []);
  return {
    done: sum("done"),
    total: sum("total"),
    resumed: sum("resumed"),
    secondsLeft: estimates.length > 0 ? Math.max(...estimates) : undefined,
    stage: all[0]?.stage,
    epochs: all.find((it) => it.epochs)?.epochs,
  };
}
