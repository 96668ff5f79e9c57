import { batch, computed, signal } from "@preact/signals";
import type { Progress, ComparisonSummary, SweepSummary } from "treefold";
import { inputs } from "../data/state.ts";
import { TRAINING_TAGS } from "../jackknifing/grid.ts";
import { runsPerSetting, seed } from "../settings.ts";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";

export type Status =
  | { state: "idle" | "running" | "cancelled" }
  | { state: "finished"; seconds: number }
  | { state: "failed"; message: string };

export const status = signal<Status>({ state: "idle" });
export const comparison = signal<Progress<ComparisonSummary>>();
export const sweep = signal<Progress<SweepSummary>>();

/** Jobs over both studies. Missing until both have been planned. */
export const jobs = computed(() => {
  const [first, second] = [comparison.value, sweep.value];
  return first && second && { done: first.done + second.done, total: first.total + second.total };
});

const plan = computed(() => {
  const files = inputs.value;
  const sweepSettings = { train_tags: TRAINING_TAGS, runs: runsPerSetting.value };
  return {
    comparison: { kind: "comparison", files, settings: { seed: seed.value } },
    sweep: { kind: "sweep", files, settings: { seed: seed.value, ...sweepSettings } },
  } as const;
});

let current: AbortController | undefined;

/** Runs both studies side by side, so that every chart fills in from the start. */
export async function start(): Promise<void> {
  reset({ state: "running" });
  current = new AbortController();
  const { signal } = current;
  const began = performance.now();
  try {
    await Promise.all([
      treefold.run(plan.value.comparison, {
        signal,
        onProgress: (now) => (comparison.value = now),
      }),
      treefold.run(plan.value.sweep, { signal, onProgress: (now) => (sweep.value = now) }),
    ]);
    status.value = { state: "finished", seconds: (performance.now() - began) / 1000 };
  } catch (error) {
    if (!signal.aborted) stop({ state: "failed", message: messageOf(error) });
  }
}

export const cancel = () => stop({ state: "cancelled" });

/** Stops the workers and keeps what they have finished. */
function stop(next: Status): void {
  current?.abort();
  status.value = next;
}

function reset(next: Status): void {
  batch(() => {
    stop(next);
    comparison.value = sweep.value = undefined;
  });
}

// Results never stand beside files or settings other than those that produced them.
plan.subscribe(() => reset({ state: "idle" }));
