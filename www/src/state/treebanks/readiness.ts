import { computed, effect, signal } from "@preact/signals";
import type { Description } from "treefold";
import { messageOf } from "../../lib/format.ts";
import { READING } from "../../lib/runs/status.ts";
import { treefold } from "../../lib/workers.ts";
import { awaited } from "../catalogue/treebank-link.ts";
import { mayReplace } from "../files/upload.ts";
import { seed } from "../settings/seed.ts";
import { type CheckedFile, checkedFiles, loading } from "./files.ts";
import { inputs } from "./treebanks.ts";

/** How the chosen treebank divides into training, dev and test data. Missing until it is usable. */
export const division = signal<Description>();
export const divisionProblem = signal<string>();

const UNUSABLE = "These files cannot be used as they are.";

function isUnusable({ report, skip_faulty }: CheckedFile): boolean {
  const skips = skip_faulty && report.sentences > 0;
  return !skips && report.diagnostics.some(({ severity }) => severity === "error");
}

const fileNeeds = computed(() => {
  if (loading.value) return READING;
  if (checkedFiles.value.length === 0) return "Add a CoNLL-U file first.";
  for (const file of checkedFiles.value) {
    // Training on a file and on its corrected version would pass unnoticed.
    const [old] = mayReplace(file, checkedFiles.value);
    if (old) return `First say, beside the files, whether ${file.name} replaces ${old.name}.`;
  }
  const [faulty] = checkedFiles.value.filter(isUnusable);
  if (!faulty) return undefined;
  const or = faulty.report.sentences > 0 ? ", or skip its faulty sentences" : "";
  return `${faulty.name} has errors: first mend or remove it${or}.`;
});

/** What keeps the treebank from being trained on, if anything. It may have no test data. */
export const trainingNeeds = computed(() => {
  if (awaited.value.length > 0) return "First fetch this link’s treebank, or keep the data in use.";
  if (fileNeeds.value ?? division.value) return fileNeeds.value;
  if (!divisionProblem.value) return READING;
  return inputs.value.some(({ role }) => role === "train") ? undefined : UNUSABLE;
});

/** What keeps it from being trained and tested on. */
export const dataNeeds = computed(
  () => trainingNeeds.value ?? (division.value ? undefined : UNUSABLE),
);

const lacksTestData = computed(() => divisionProblem.value !== undefined);

/**
 * The files for work that scores nothing on test data, though the library divides them first.
 * Where nothing can be held out, the training files stand in as test files.
 */
export const unscoredInputs = computed(() => {
  if (!lacksTestData.value) return inputs.value;
  const train = inputs.value.filter(({ role }) => role === "train");
  return [...train, ...train.map((file) => ({ ...file, role: "test" as const }))];
});

effect(() => {
  division.value = divisionProblem.value = undefined;
  if (fileNeeds.value) return undefined;

  let current = true;
  const [files, options] = [inputs.value, { seed: seed.value }];
  // In a task of its own, since sending the files copies them, and only for the last of many changes.
  setTimeout(() => {
    if (!current) return;
    treefold.describe(files, options).then(
      (description) => current && (division.value = description),
      (error: unknown) => current && (divisionProblem.value = messageOf(error)),
    );
  });
  return () => void (current = false);
});
