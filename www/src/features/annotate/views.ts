// A stored sentence as it is shown: with the parser's guesses in its blanks, and its likely slips.
import {
  type Conventions,
  InputError,
  type Inventory,
  type Parser,
  type ReviewedSentence,
  type Slip,
} from "treefold";
import type { StoredSentence } from "../../state/storage/schema.ts";
import { editingWorker } from "./workers.ts";

export interface View extends ReviewedSentence {
  stored: StoredSentence;
  /** With the guesses, which are stored only along with the next edit. */
  conllu: string;
  slips: Slip[];
}

export interface Context {
  conventions: Conventions;
  inventory: Inventory;
}

export async function viewOf(stored: StoredSentence, context: Context, conllu = stored.conllu) {
  const reviewed = await editingWorker.reviewSentence(conllu, context.conventions);
  const slips = await editingWorker.slips(reviewed.sentence, context.inventory);
  return { ...reviewed, stored, conllu, slips } satisfies View;
}

/**
 * The view with new guesses around what the user has set, unless that allows no tree.
 * The parser also divides a sentence that nobody has touched into words, unless `keepsWords`.
 */
export async function guessed(
  view: View,
  parser: Parser,
  context: Context,
  { keepsWords = false } = {},
): Promise<View> {
  const { stored, given, unchecked } = view;
  if (unchecked.every((columns) => columns.length === 0)) return view;
  const confidence = parser.has_confidences;
  const pieces =
    stored.status === "raw" && !keepsWords
      ? parser.streamConllu(stored.text, { input: "lines", confidence })
      : parser.streamConllu(given, { input: "conllu", fill: true, confidence });
  let parsed = "";
  try {
    for await (const piece of pieces) parsed += piece;
  } catch (error) {
    // The tree shows a cycle or a second root itself.
    if (error instanceof InputError) return view;
    throw error;
  }
  const edit = { kind: "guess", parsed } as const;
  const [filled] = await editingWorker.editSentence(stored.conllu, edit, context.conventions);
  return viewOf(stored, context, filled?.conllu);
}

/** The words whose tag or arc is not as it was. */
export function changedWords(old: View, { sentence }: View): number[] {
  const changed = sentence.words.filter((word, at) =>
    (["upos", "head", "deprel"] as const).some((column) => {
      const was = old.sentence.words[at]?.[column];
      return was !== undefined && was !== word[column];
    }),
  );
  return changed.map(({ id }) => id);
}
