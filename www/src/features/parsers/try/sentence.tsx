import { Pending } from "../../../lib/use-answer.tsx";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { toParse } from "./parsing.ts";
import { editedWords, editWords, isEdited } from "./state.ts";
import type { TextSentence } from "./text-sentences.ts";
import { Trees } from "./trees.tsx";
import { useParses } from "./use-parses.ts";
import { WordEditor } from "./word-editor.tsx";

interface Props {
  model: OpenedModel;
  sentence: TextSentence;
  /** Counts from 1. */
  position: number;
  /** Whether the text has changed, and its new sentences are not in yet. */
  outdated: boolean;
}

/** One sentence's words, to edit, and its trees. */
export function Sentence({ model, sentence, position, outdated }: Props) {
  const words = editedWords(sentence);
  const input = toParse(sentence, words, position);
  const { outcome, stale, predicted, problem } = useParses(model, input, words);
  const lemmas = (stale ? predicted : outcome?.now.model)?.lemmas ?? [];
  const hasSeveralTaggers = new Set(model.members.map(({ tagger }) => tagger)).size > 1;
  return (
    <>
      <WordEditor
        words={words}
        predicted={predicted?.tags}
        lemmas={model.has_lemmatizer ? lemmas : undefined}
        disabled={outdated}
        known={model.tags}
        onChange={(edited) => editWords(sentence.key, edited)}
      />
      <div class="controls spread">
        <p class="note">
          {model.has_lemmatizer && "Under each word are its tag and its lemma. "}A space in a word
          splits it, and + joins two. Your own tags are boxed.
        </p>
        {isEdited(sentence.key) && (
          <button type="button" class="small" onClick={() => editWords(sentence.key, [])}>
            Undo the edits
          </button>
        )}
      </div>
      {outcome && !problem ? (
        <div class="parses" aria-busy={stale || outdated}>
          <Trees outcome={outcome} />
          {outcome.before && hasSeveralTaggers && (
            <p class="note">
              This model’s parsers read different taggers. Once a tag is changed they all read the
              tags above, which can move other arcs too.
            </p>
          )}
        </div>
      ) : (
        <Pending problem={problem} waiting="Parsing…" />
      )}
    </>
  );
}
