import { computed } from "@preact/signals";
import { inputs } from "../data/treebanks.ts";
import { studyRun } from "../run/run.ts";
import { seed } from "../settings.ts";

export const curve = studyRun(
  computed(() => ({
    kind: "learning-curve" as const,
    files: inputs.value,
    settings: { seed: seed.value },
  })),
).keptAs("learning-curve");
