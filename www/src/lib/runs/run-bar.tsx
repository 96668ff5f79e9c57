import { useLayoutEffect, useRef } from "preact/hooks";
import { count, duration, integer } from "../format.ts";
import {
  type AnyRun,
  combinedJobs,
  combinedStatus,
  type Jobs,
  READING,
  type Status,
} from "./status.ts";

interface RunBarProps {
  /** They run one after another. */
  runs: readonly AnyRun[];
  /** The button's text. */
  action: string;
  /** What must happen before the runs can start, if anything. */
  needs: string | undefined;
  /** Whether starting again goes on from where the runs stopped. */
  resumable?: boolean;
}

/** A step's one button, with progress. It stays in view while the results scroll under it. */
export function RunBar({ runs, action, needs, resumable }: RunBarProps) {
  const [status, jobs] = [combinedStatus(runs), combinedJobs(runs)];
  const running = status.state === "running";
  const complete = runs.every((run) => run.complete);
  const halted = status.state === "cancelled" || status.state === "interrupted";
  const resumes = resumable && halted && !complete;
  const blocked = !running && needs !== undefined;

  // A run may end, or a typed setting may clear it, while “Cancel” is held down.
  const heldCancel = useRef(false);

  // A new seed divides the data anew, and the press that committed it must outlast that.
  const startIsDue = useRef(false);

  function startIfDue(): void {
    if (!startIsDue.current || needs === READING) return;
    startIsDue.current = false;
    if (needs !== undefined) return;
    let turn: Promise<void> | undefined;
    for (const run of runs) turn = run.start(turn);
    requestAnimationFrame(showResults);
  }
  useLayoutEffect(startIfDue);

  function press({ detail: clicks }: MouseEvent): void {
    const cancels = running || (clicks > 0 && heldCancel.current);
    if (cancels) for (const run of runs) run.cancel();
    startIsDue.current = !cancels;
    startIfDue();
  }

  return (
    <section class="run-bar" aria-label="Run">
      {/* One element for every action, and never `disabled`, so that it keeps the focus. */}
      <button
        type="button"
        class={running ? "action" : "action primary"}
        aria-disabled={blocked && needs !== READING}
        onPointerDown={() => (heldCancel.current = running)}
        onClick={press}
      >
        {running ? "Cancel" : resumes ? "Resume" : action}
      </button>
      <p role="status" class={status.state === "failed" ? "error" : undefined}>
        {blocked ? needs : describe(status, jobs, complete)}
      </p>
      {running && <Progress {...combinedJobs(runs.filter(isRunning))} />}
    </section>
  );
}

const isRunning = (run: AnyRun) => run.status.value.state === "running";

function showResults(): void {
  document.querySelector(".run-bar + *")?.scrollIntoView();
}

/** Outside the status line, so that screen readers do not announce every job. */
function Progress({ done, total, secondsLeft, epochs }: Jobs) {
  const left = secondsLeft === undefined ? "" : `, about ${duration(secondsLeft)} left`;
  const detail = epochs ? `, ${integer(epochs.done)} of ${count(epochs.total, "epoch")}` : "";
  return (
    <div class="progress">
      <progress aria-label="Jobs finished" value={done} max={total || 1} />
      {epochs && <progress aria-label="Epochs finished" value={epochs.done} max={epochs.total} />}
      <span class="note">
        {total ? `${integer(done)} of ${count(total, "job")}${detail}${left}` : "Planning"}
      </span>
    </div>
  );
}

function describe(
  status: Status,
  { done, total, resumed, stage }: Jobs,
  complete: boolean,
): string {
  const share = total ? ` after ${integer(done)} of ${count(total, "job")}` : "";
  switch (status.state) {
    case "idle":
      return "Ready.";
    case "running":
      return `${stage ?? "Working"}…`;
    case "cancelled":
      return complete ? "Cancelled. The finished result stays." : `Cancelled${share}.`;
    case "interrupted":
      return `Interrupted${share}.`;
    case "restored":
      return "Finished earlier.";
    case "failed":
      return `Stopped: ${status.message}`;
    case "finished": {
      const earlier = resumed > 0 ? `, with ${count(resumed, "job")} from an earlier run` : "";
      return `Finished in ${status.seconds.toFixed(1)} seconds${earlier}.`;
    }
  }
}

interface AwaitingProps {
  run: AnyRun;
  /** The text of the button that starts the run. */
  action: string;
  result: string;
}

/** Stands where a result will be. */
export function Awaiting({ run, action, result }: AwaitingProps) {
  const running = run.status.value.state === "running";
  return (
    <p class="awaiting">
      {running ? `Working on ${result}…` : `Press “${action}” to see ${result}.`}
    </p>
  );
}
