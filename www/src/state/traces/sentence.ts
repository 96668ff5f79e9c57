import { batch, computed } from "@preact/signals";
import { FLAG, numberIn, TYPED } from "../../lib/setting-kinds.ts";
import { useAnswer } from "../../lib/use-answer.tsx";
import { treefold } from "../../lib/workers.ts";
import { linked } from "../settings/linked.ts";
import { seed } from "../settings/seed.ts";
import { usingSample } from "../treebanks/files.ts";
import { trainingNeeds, unscoredInputs } from "../treebanks/readiness.ts";

/** The sentence that the step-throughs share: the typed one, or else a test sentence, from 1. */
export const typed = linked("step-text", TYPED, "");
export const picked = linked("step-sentence", numberIn({ min: 1, max: 1000 }), undefined);

/** Whether the step-throughs ask, in place of telling. */
export const yourTurn = linked("your-turn", FLAG, false);

export function chooseSentence(choice: string | number): void {
  batch(() => {
    typed.value = typeof choice === "string" ? choice.trim() : "";
    if (typeof choice === "number") picked.value = choice;
  });
}

/** Trains when first read, and again only for other data or another seed. */
function preparation(parser?: "greedy" | "first-order") {
  return computed(() =>
    treefold.trace({ kind: "prepare", files: unscoredInputs.value, seed: seed.value, parser }),
  );
}

export const PREPARATIONS = {
  tagger: preparation(),
  "greedy parser": preparation("greedy"),
  "first-order parser": preparation("first-order"),
};

/** It is not in the sample, and “duck” may be a noun or a verb. */
const ENGLISH = "We saw her duck under the old bridge with a friend.";

/** A sentence to start from, in the language of the page's treebank. */
export function useExample(): string {
  const preparation =
    usingSample.value || trainingNeeds.value ? undefined : PREPARATIONS.tagger.value;
  const { value } = useAnswer(() => preparation, [preparation]);
  if (usingSample.value) return ENGLISH;
  return value?.suggested_text ?? "";
}
