import { dataNeeds } from "../data/readiness.ts";
import { usingSample } from "../data/state.ts";
import { PREPARATIONS } from "../steps/state.ts";
import { useAnswer } from "../steps/use-answer.tsx";

/** It is not in the sample, and “duck” may be a noun or a verb. */
const ENGLISH = "We saw her duck under the old bridge with a friend.";

/** A sentence to start from, in the language of the page's treebank. */
export function useExample(): string {
  const preparation = usingSample.value || dataNeeds.value ? undefined : PREPARATIONS.tagger.value;
  const { value } = useAnswer(() => preparation, [preparation]);
  return usingSample.value ? ENGLISH : (value?.examples[value.suggested]?.join(" ") ?? "");
}
