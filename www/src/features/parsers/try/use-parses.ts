import { useRef } from "preact/hooks";
import { useAnswer } from "../../../lib/use-answer.tsx";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { hasOwnTags, type Parses, parseSentence, type Unparsed, withTags } from "./parsing.ts";
import type { Word } from "./words.ts";

/** Some words and their trees. */
export interface Outcome {
  words: readonly Word[];
  now: Parses;
  /** The trees for the tagger's own tags, if the user has changed any. */
  before?: Parses;
}

/** Parses again after each edit. Until the answer is in, the last outcome stays, as `stale`. */
export function useParses(model: OpenedModel, input: Unparsed, words: readonly Word[]) {
  const first = useAnswer(() => parseSentence(model, input), [model, JSON.stringify(input)]);
  const predicted = first.pending ? undefined : first.value;

  const second = useAnswer(
    () =>
      predicted && hasOwnTags(words)
        ? parseSentence(model, withTags(input, words, predicted.model.tags), true)
        : undefined,
    [predicted, JSON.stringify(words)],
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
