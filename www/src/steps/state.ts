import { batch, computed } from "@preact/signals";
import { inputs } from "../data/treebanks.ts";
import { seed } from "../settings.ts";
import { numberIn, TYPED } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { treefold } from "../workers.ts";

/** The sentence that the step-throughs share: the typed one, or else a test sentence, from 1. */
export const typed = linked("step-text", TYPED, "");
export const picked = linked("step-sentence", numberIn({ min: 1, max: 1000 }), undefined);

export function chooseSentence(choice: string | number): void {
  batch(() => {
    typed.value = typeof choice === "string" ? choice.trim() : "";
    if (typeof choice === "number") picked.value = choice;
  });
}

/** Trains when first read, and again only for other data or another seed. */
function preparation(parser?: "greedy" | "first-order") {
  return computed(() =>
    treefold.trace({ kind: "prepare", files: inputs.value, seed: seed.value, parser }),
  );
}

export const PREPARATIONS = {
  tagger: preparation(),
  "greedy parser": preparation("greedy"),
  "first-order parser": preparation("first-order"),
};
