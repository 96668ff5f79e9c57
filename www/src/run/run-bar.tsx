import { division, divisionProblem, files, hasErrors, loading } from "../data/state.ts";
import { count, integer } from "../ui/format.ts";
import { cancel, jobs, start, status } from "./state.ts";

/** The one button, with progress. It stays in view while the results scroll under it. */
export function RunBar() {
  const { state } = status.value;
  const running = state === "running";
  const blocked = !running && !division.value;
  return (
    <section class="run-bar" aria-label="Training">
      {/* One element for both actions, and never `disabled`, so that it keeps the focus. */}
      <button
        type="button"
        class={running ? "action" : "action primary"}
        aria-disabled={blocked}
        onClick={() => {
          if (running) cancel();
          else if (!blocked) startAndShow();
        }}
      >
        {running ? "Cancel" : "Train and compare"}
      </button>
      <p role="status" class={state === "failed" ? "error" : undefined}>
        {statusText()}
      </p>
      {running && <Progress />}
    </section>
  );
}

function startAndShow(): void {
  void start();
  document.querySelector(".run-bar + *")?.scrollIntoView();
}

/** Outside the status line, so that screen readers do not announce every job. */
function Progress() {
  const { done = 0, total } = jobs.value ?? {};
  return (
    <div class="progress">
      <progress aria-label="Parsers trained" value={done} max={total} />
      <span class="note">
        {total ? `${integer(done)} of ${count(total, "parser")}` : "Planning"}
      </span>
    </div>
  );
}

function statusText(): string {
  const now = status.value;
  const trained = count(jobs.value?.done ?? 0, "parser");
  switch (now.state) {
    case "idle":
      return readiness();
    case "running":
      return "Training…";
    case "cancelled":
      return `Cancelled after ${trained}.`;
    case "failed":
      return `Stopped: ${now.message}`;
    case "finished":
      return `Trained ${trained} in ${now.seconds.toFixed(1)} seconds.`;
  }
}

function readiness(): string {
  if (division.value) return "Ready.";
  if (loading.value) return "Reading…";
  if (files.value.length === 0) return "Add a CoNLL-U file first.";
  if (files.value.some(hasErrors)) return "Mend or remove the files with errors first.";
  return divisionProblem.value ? "These files cannot be used as they are." : "Reading…";
}
