import { computed } from "@preact/signals";
import type { Role } from "treefold";
import { groupByStem, stemOf } from "../files/names.ts";
import { undoable } from "../files/undo.tsx";
import { kept } from "../storage/kept.ts";
import { assignRoles } from "./roles.ts";
import { asInput, type CheckedFile, checkedFiles } from "./state.ts";

export type LoadedFile = CheckedFile & { role: Role };

export const separateChoice = kept("data.separate", undefined);
export const chosenName = kept("data.chosen", undefined);
export const projFiles = undoable(kept("sweep.proj", new Map()));

/** The files by what their names share. */
export const groups = computed(() => groupByStem(checkedFiles.value));

/** Unless the user says otherwise, training files of different names are different treebanks. */
export const separate = computed(() => {
  const trainable = groups.value.filter(({ files }) =>
    files.some(({ report }) => report.role === "train"),
  );
  return groups.value.length > 1 && (separateChoice.value ?? trainable.length > 1);
});

export const treebanks = computed((): { name: string; files: LoadedFile[] }[] => {
  if (separate.value) {
    return groups.value.map(({ name, files }) => ({ name, files: assignRoles(files) }));
  }
  const files = assignRoles(checkedFiles.value);
  const namesake = files.find(({ role }) => role === "train") ?? files[0];
  return namesake ? [{ name: stemOf(namesake.name), files }] : [];
});

/** The treebank of the steps that take only one. */
export const chosen = computed(
  () => treebanks.value.find(({ name }) => name === chosenName.value) ?? treebanks.value[0],
);

/** Its files, as a study takes them. */
export const inputs = computed(() => chosen.value?.files.map(asInput) ?? []);
