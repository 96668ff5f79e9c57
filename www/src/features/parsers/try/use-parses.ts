import { useRef } from "preact/hooks";
import { writeSentence } from "../../../lib/text/conllu.ts";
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
  const [plain, tagged] = [writeSentence(untagged(words), id), writeSentence(words, id)];
  const first = useAnswer(
    async () => ({ model, plain, parses: await parseSentence(model, words, id) }),
    [model, plain],
  );
  const fits = first.value?.model === model && first.value.plain === plain;
  const predicted = fits ? first.value?.parses : undefined;

  const second = useAnswer(async () => {
    if (!predicted || !hasOwnTags(words)) return undefined;
    return { predicted, tagged, now: await parseSentence(model, words, id, predicted.model) };
  }, [predicted, tagged]);

  let fresh: Outcome | undefined;
  if (predicted && !hasOwnTags(words)) fresh = { words, now: predicted };
  else if (predicted && second.value?.predicted === predicted && second.value.tagged === tagged) {
    fresh = { words, now: second.value.now, before: predicted };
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
