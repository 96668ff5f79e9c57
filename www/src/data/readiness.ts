import { computed, effect, signal } from "@preact/signals";
import type { Description } from "treefold";
import { seed } from "../settings.ts";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";
import { checkedFiles, loading } from "./state.ts";
import { inputs } from "./treebanks.ts";

/** How the chosen treebank divides into training, dev and test data. Missing until it is usable. */
export const division = signal<Description>();
export const divisionProblem = signal<string>();

const fileNeeds = computed(() => {
  if (loading.value) return "Reading…";
  if (checkedFiles.value.length === 0) return "Add a CoNLL-U file first.";
  const diagnostics = checkedFiles.value.flatMap(({ report }) => report.diagnostics);
  const faulty = diagnostics.some(({ severity }) => severity === "error");
  return faulty ? "Mend or remove the files with errors first." : undefined;
});

/** What keeps the treebank from being used, if anything. */
export const dataNeeds = computed(() => {
  if (fileNeeds.value ?? division.value) return fileNeeds.value;
  return divisionProblem.value ? "These files cannot be used as they are." : "Reading…";
});

effect(() => {
  division.value = divisionProblem.value = undefined;
  if (fileNeeds.value) return undefined;

  let current = true;
  treefold.describe(inputs.value, { seed: seed.value }).then(
    (description) => current && (division.value = description),
    (error: unknown) => current && (divisionProblem.value = messageOf(error)),
  );
  return () => void (current = false);
});
