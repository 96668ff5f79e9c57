import { computed } from "@preact/signals";
import { inputs } from "../data/treebanks.ts";
import { linkedTraining } from "../ensemble/training.ts";
import { studyRun } from "../run/run.ts";

export const auditTraining = linkedTraining("audit");

export const auditedFiles = computed(() => inputs.value.filter(({ role }) => role === "train"));

export const audit = studyRun(
  computed(() => ({
    kind: "audit" as const,
    files: auditedFiles.value,
    settings: auditTraining.settings.value,
  })),
).keptAs("audit");
