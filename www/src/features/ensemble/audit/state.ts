import { computed } from "@preact/signals";
import { linkedTraining } from "../../../state/ensemble/training.ts";
import { studyRun } from "../../../state/run.ts";
import { inputs } from "../../../state/treebanks/treebanks.ts";

export const auditTraining = linkedTraining("audit");

export const auditedFiles = computed(() => inputs.value.filter(({ role }) => role === "train"));

export const audit = studyRun(
  computed(() => ({
    kind: "audit" as const,
    files: auditedFiles.value,
    settings: auditTraining.settings.value,
  })),
).keptAs("audit");

export const AUDIT = "Audit the treebank";
