import { computed } from "@preact/signals";
import { studyRun } from "../../state/run.ts";
import { seed } from "../../state/settings/seed.ts";
import { inputs } from "../../state/treebanks/treebanks.ts";

export const curve = studyRun(
  computed(() => ({
    kind: "learning-curve" as const,
    files: inputs.value,
    settings: { seed: seed.value },
  })),
).keptAs("learning-curve");

export const TRAIN_TAGGERS = "Train taggers";
