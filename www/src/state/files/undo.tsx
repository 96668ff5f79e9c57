import { batch, type Signal, signal } from "@preact/signals";
import { view } from "../settings/address.ts";

interface Step {
  /** What was removed or replaced. */
  message: string;
  /** It is offered only there. */
  view: string;
  changes: { state: Signal<unknown>; before: unknown; after: unknown }[];
}

/** Each step holds its files in memory. */
const STEPS_KEPT = 20;

const states: Signal<unknown>[] = [];
const steps = signal<readonly Step[]>([]);

/** Marks a signal that holds files, or settings that belong to files, as one that Undo restores. */
export function undoable<Value>(state: Signal<Value>): Signal<Value> {
  states.push(state);
  return state;
}

/** Makes a change to such signals. With a message, the page shows it and offers to undo the change. */
export function withUndo(message: string | undefined, change: () => void): void {
  const earlier = states.map((state) => ({ state, before: state.peek() }));
  batch(() => {
    change();
    const changes = earlier
      .map(({ state, before }) => ({ state, before, after: state.peek() }))
      .filter(({ before, after }) => before !== after);
    const step = message && { message, view: view.peek(), changes };
    if (step) steps.value = [...steps.peek(), step].slice(-STEPS_KEPT);
  });
}

function undo(step: Step): void {
  batch(() => {
    for (const { state, before } of step.changes) state.value = before;
    steps.value = steps.value.filter((other) => other !== step);
  });
}

/** Offers the last step whose files have not changed since: undoing another would lose newer ones. */
export function UndoNotice() {
  const step = steps.value.findLast(
    (it) => it.view === view.value && it.changes.every(({ state, after }) => state.value === after),
  );
  return (
    <div aria-live="polite">
      {step && (
        <div class="undo" role="group" aria-label="Last change to the files">
          <bdi>{step.message}</bdi>
          <button type="button" class="primary" onClick={() => undo(step)}>
            Undo
          </button>
          <button
            type="button"
            aria-label="Keep the change"
            onClick={() => (steps.value = steps.value.filter((it) => it.view !== step.view))}
          >
            ×
          </button>
        </div>
      )}
    </div>
  );
}
