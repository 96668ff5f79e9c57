import { Treefold } from "treefold";

// An edit never waits for a parse or for a model to load, and neither waits for the training. Nor do
// the other steps, which have the page's pool.
export const editingWorker = new Treefold({ workers: 1 });
export const parsingWorker = new Treefold({ workers: 1 });
/** Leaves a core to the typing. */
export const trainingWorkers = new Treefold({
  workers: Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 3),
});

/** Sooner than an idle worker retires. */
const PAUSE_MILLISECONDS = 20_000;

/** Keeps the first two from retiring while the user thinks. Returns the way to stop that. */
export function keepWorkersAwake(): () => void {
  const timer = setInterval(() => {
    if (document.hidden) return;
    // A failure shows at the next edit.
    void Promise.allSettled([editingWorker.freshSeed(), parsingWorker.freshSeed()]);
  }, PAUSE_MILLISECONDS);
  return () => clearInterval(timer);
}
