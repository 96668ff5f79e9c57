import { computed } from "@preact/signals";
import type { InputFile } from "treefold";
import { digest } from "../../../lib/digest.ts";
import { oneOf } from "../../../lib/setting-kinds.ts";
import { ensemble } from "../../../state/ensemble/run.ts";
import { currentModel } from "../../../state/model/current.ts";
import { linked } from "../../../state/settings/linked.ts";
import { chosen } from "../../../state/treebanks/treebanks.ts";

/** Whose members vote beside the outside parsers. */
export const ownChoice = linked("combine-with", oneOf(["none", "ensemble", "model"]), "none");

export const ownModel = computed(() => {
  if (ownChoice.value === "none") return undefined;
  return ownChoice.value === "model" ? currentModel.value?.bytes : ensemble.summary.value?.model;
});

export const ownNeeds = computed(() => {
  if (ownChoice.value === "none" || ownModel.value) return undefined;
  return ownChoice.value === "model"
    ? "There is no current model: train or open one first."
    : "Train the ensemble first, in the tab “Weighted votes”.";
});

/** The run itself finds gold sentences that the model learnt from, but not another annotation. */
export function ownWarning(gold: InputFile | undefined) {
  if (ownChoice.value !== "ensemble" || !ownModel.value || !gold || !chosen.value) return undefined;
  const { name, files } = chosen.value;
  if (files.some(({ bytes }) => digest(bytes) === digest(gold.bytes))) return undefined;
  return `The ensemble was trained on ${name}, and ${gold.name} is not one of that treebank’s files. Check that the language and the annotation are the same.`;
}
