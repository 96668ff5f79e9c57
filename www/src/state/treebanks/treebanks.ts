import { computed } from "@preact/signals";
import type { Role } from "treefold";
import { undoable } from "../files/undo.tsx";
import { kept } from "../storage/kept.ts";
import { asInput, type CheckedFile, checkedFiles } from "./files.ts";
import { placedAsStored, treebanksOf } from "./grouping.ts";

export type LoadedFile = CheckedFile & { role: Role };

// Each goes by a treebank's name. changes.ts moves them with its files, and drops them with the last.
export const chosenName = undoable(kept("data.chosen", undefined));
export const projFiles = undoable(kept("sweep.proj", new Map()));

export const storedAsSeparate = undoable(kept("data.separate", undefined));

/** The files in use, with only the treebanks and roles that were chosen for them. */
export const placedFiles = computed(() =>
  placedAsStored(checkedFiles.value, storedAsSeparate.value),
);

export const treebanks = computed(() => treebanksOf(placedFiles.value));

/** The treebank of the steps that take only one. */
export const chosen = computed(
  () => treebanks.value.find(({ name }) => name === chosenName.value) ?? treebanks.value[0],
);

/** Its files, as a study takes them. */
export const inputs = computed(() => chosen.value?.files.map(asInput) ?? []);
