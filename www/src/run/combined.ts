import type { Jobs } from "./pace.ts";
import type { Run, Status } from "./run.ts";

/** What a run bar needs of a run, whatever it finds. */
export type AnyRun = Pick<Run<unknown>, "status" | "jobs" | "complete" | "start" | "cancel">;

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
  };
}
