import { computed } from "@preact/signals";
import { studyRun } from "../../state/run.ts";
import { seed } from "../../state/settings/seed.ts";
import { unscoredInputs } from "../../state/treebanks/readiness.ts";

export const curve = studyRun(
  computed(() => ({
    kind: "learning-curve" as const,
    files: unscoredInputs.value,
    settings: { seed: seed.value },
  })),
).keptAs("learning-curve");

export const TRAIN_TAGGERS = "Train taggers";
