import { computed } from "@preact/signals";
import type { InputFile } from "treefold";
import { chosen } from "../data/treebanks.ts";
import { ensemble } from "../ensemble/state.ts";
import { currentModel } from "../models/current.ts";
import { oneOf } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { digest } from "../storage/digest.ts";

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

/** A model does not record its training data. The page knows only the files that it trained on. */
export function ownWarning(gold: InputFile | undefined, test: InputFile | undefined) {
  if (!ownModel.value || !gold) return undefined;
  const risk = "If it learnt from these sentences, its members will be trusted too much.";
  const files = ownModel.value === ensemble.summary.value?.model && chosen.value?.files;
  if (!files) {
    return `This model was ${currentModel.value?.origin ?? "trained elsewhere"}, and the page cannot tell what sentences it saw. ${risk}`;
  }
  const roleOf = (file: InputFile) =>
    files.find(({ bytes }) => digest(bytes) === digest(file.bytes))?.role;
  const learnt = [gold, test].find((file) => file && roleOf(file) === "train");
  if (learnt) {
    return `The ensemble was trained on ${learnt.name}, so its members will look far better than they are.`;
  }
  if (roleOf(gold)) return undefined;
  return `The ensemble was trained on ${chosen.value?.name ?? ""}, and ${gold.name} is not one of that treebank’s files. Check that the language and the annotation are the same. ${risk}`;
}
