import { dataNeeds } from "../data/readiness.ts";
import { usingSample } from "../data/state.ts";
import { PREPARATIONS } from "../steps/state.ts";
import { useAnswer } from "../steps/use-answer.tsx";
import { sentencesOf, wordsOf } from "./segment.ts";

const LONGEST = 15;

/** It is not in the sample, and “duck” may be a noun or a verb. */
const ENGLISH = "We saw her duck under the old bridge with a friend.";

/** A sentence to start from, in the language of the page's treebank. */
export function useExample(): string {
  const preparation = usingSample.value || dataNeeds.value ? undefined : PREPARATIONS.tagger.value;
  const { value } = useAnswer(() => preparation, [preparation]);
  if (usingSample.value) return ENGLISH;
  if (!value) return "";
  const suggested = value.examples[value.suggested] ?? [];
  return ([suggested, ...value.examples].find(splitsBack) ?? suggested).join(" ");
}

/** Abbreviations and hyphens would make a first example fall to pieces. */
function splitsBack(words: string[]): boolean {
  const [first = ""] = sentencesOf(words.join(" "), false);
  return words.length <= LONGEST && wordsOf(first).length === words.length;
}
