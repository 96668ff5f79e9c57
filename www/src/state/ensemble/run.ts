import { computed } from "@preact/signals";
import { treefold } from "../../lib/workers.ts";
import { Run } from "../run.ts";
import { inputs } from "../treebanks/treebanks.ts";
import type { EnsembleResults } from "./results.ts";
import { linkedTraining } from "./training.ts";
import { linkedWeights } from "./weights.ts";

export const ensembleTraining = linkedTraining("ensemble");
export const ensembleWeights = linkedWeights("ensemble");

const study = computed(() => ({
  kind: "cross-parsing" as const,
  files: inputs.value,
  settings: ensembleTraining.settings.value,
}));

export const ensemble = new Run<EnsembleResults & { model: Uint8Array }>(
  study,
  async ({ signal, onProgress }) => {
    const { seed } = study.value.settings;
    const { model, ballots } = await treefold.run(study.value, {
      signal,
      onProgress: ({ done, total, epochs }) =>
        onProgress({ done, total, epochs, stage: "Training the members" }),
    });
    const stage = "Weighing their votes";
    onProgress({ done: 0, total: 1, stage });
    const reported = await treefold.reportBallots(ballots, { seed, signal });
    onProgress({ done: 1, total: 1, stage, summary: { ...reported, ballots, model } });
  },
).keptAs("ensemble");

export const TRAIN_ENSEMBLE = "Train the ensemble";
