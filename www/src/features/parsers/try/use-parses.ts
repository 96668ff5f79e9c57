import { useRef } from "preact/hooks";
import type { Word } from "../../../lib/text/segment.ts";
import { useAnswer } from "../../../lib/use-answer.tsx";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { hasOwnTags, type Parses, parseSentence } from "./parsing.ts";
import { untagged } from "./state.ts";

/** Some words and their trees. */
export interface Outcome {
  words: readonly Word[];
  now: Parses;
  /** The trees for the tagger's own tags, if the user has changed any. */
  before?: Parses;
}

/** Parses again after each edit. Until the answer is in, the last outcome stays, as `stale`. */
export function useParses(model: OpenedModel, words: readonly Word[], id: number) {
  const [plain, tagged] = [JSON.stringify([untagged(words), id]), JSON.stringify([words, id])];
  const first = useAnswer(() => parseSentence(model, words, id), [model, plain]);
  const predicted = first.pending ? undefined : first.value;

  const second = useAnswer(
    () =>
      predicted && hasOwnTags(words) ? parseSentence(model, words, id, predicted.model) : undefined,
    [predicted, tagged],
  );

  let fresh: Outcome | undefined;
  if (predicted && !hasOwnTags(words)) fresh = { words, now: predicted };
  else if (second.value && !second.pending) {
    fresh = { words, now: second.value, before: predicted };
  }
  const last = useRef(fresh);
  last.current = fresh ?? last.current;

  return {
    outcome: last.current,
    stale: !fresh,
    predicted: predicted?.model,
    problem: first.problem ?? second.problem,
  };
}
