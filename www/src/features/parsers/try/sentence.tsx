import { Pending } from "../../../lib/use-answer.tsx";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { EditedTree } from "./edited-tree.tsx";
import { toParse } from "./parsing.ts";
import { editedWords, editWords, isEdited } from "./state.ts";
import type { TextSentence } from "./text-sentences.ts";
import { Trees } from "./trees.tsx";
import { useParses } from "./use-parses.ts";
import type { Word } from "./words.ts";

interface Props {
  model: OpenedModel;
  sentence: TextSentence;
  /** Counts from 1. */
  position: number;
  /** Whether the text has changed, and its new sentences are not in yet. */
  outdated: boolean;
}

const formsOf = (words: readonly Word[]) => words.map(({ form }) => form).join("\t");

/** One sentence's trees, in which its words and tags can be changed. */
export function Sentence({ model, sentence, position, outdated }: Props) {
  const words = editedWords(sentence);
  const input = toParse(sentence, words, position);
  const { outcome, stale, predicted, problem } = useParses(model, input, words);
  const hasSeveralTaggers = new Set(model.members.map(({ tagger }) => tagger)).size > 1;
  // An edit names a word of the tree on show, which may still be that of other words.
  const isCurrent = !outdated && formsOf(words) === formsOf(outcome?.words ?? []);
  return (
    <>
      {outcome && !problem ? (
        <div class="parses" aria-busy={stale || outdated}>
          <Trees outcome={outcome}>
            {(trees) => (
              <EditedTree
                {...{ model, trees, words }}
                sentenceKey={sentence.key}
                predicted={isCurrent ? predicted?.tags : undefined}
                onChange={(edited) => editWords(sentence.key, edited)}
              />
            )}
          </Trees>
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
      {isEdited(sentence) && (
        <div class="controls">
          <button type="button" class="small" onClick={() => editWords(sentence.key, [])}>
            Undo the edits
          </button>
        </div>
      )}
    </>
  );
}
