import { InputError } from "../errors.ts";
import { described, isObject, listed } from "../options.ts";
import type { Columns, Sentence, Word } from "../types.ts";

/** A word of which only the form is needed. */
export type WordInput = string | (Pick<Word, "form"> & Partial<Word>);

/** A sentence's words, alone or with whatever else a `Sentence` has. */
export type SentenceInput =
  | readonly WordInput[]
  | (Partial<Omit<Sentence, "words">> & { readonly words: readonly WordInput[] });

/** The `id` of a word that has none, from its index. */
type MissingId = (index: number) => number;

/** The wasm numbers words that are to be parsed, and must know which of them are new. */
export const AS_NEW: MissingId = () => 0;

/** Sentences with every field. Callers' own keys stay behind, and the wasm checks the values. */
export function completed(
  sentences: readonly SentenceInput[],
  missingId: MissingId = (index) => index + 1,
): Sentence[] {
  return Array.from(listed("sentences", sentences), (sentence, index) => {
    try {
      return completeSentence(sentence, missingId);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`sentence ${index + 1}: ${error.message}`);
    }
  });
}

function completeSentence(input: SentenceInput, missingId: MissingId): Sentence {
  const sentence = "words" in record("it", input) ? (input as Partial<Sentence>) : undefined;
  const { id, text, comments, multiword_tokens, empty_nodes, stray_comments } = sentence ?? {};
  const words = listed("words", (sentence ? sentence.words : input) as WordInput[]);
  return {
    id,
    text,
    comments: comments ?? [],
    words: words.map((word, index) => completeWord(word, missingId(index))),
    multiword_tokens: listed("multiword_tokens", multiword_tokens ?? []).map((token) => ({
      ...columnsOf(record("a multiword token", token)),
      first: token.first,
      last: token.last,
    })),
    empty_nodes: listed("empty_nodes", empty_nodes ?? []).map((node) => ({
      ...columnsOf(record("an empty node", node)),
      id: node.id,
    })),
    stray_comments,
  };
}

function completeWord(word: WordInput, missingId: number): Word {
  if (typeof word === "string") return { id: missingId, form: word };
  const { id = missingId, confidence } = record("a word", word);
  return { ...columnsOf(word), id, confidence };
}

function columnsOf({ form, lemma, upos, xpos, feats, head, deprel, deps, misc }: Columns): Columns {
  return { form, lemma, upos, xpos, feats, head, deprel, deps, misc };
}

function record<Value extends object>(name: string, value: Value): Value {
  if (isObject(value)) return value;
  throw new InputError(`${name} must be an object, not ${described(value)}`);
}

/** What a worker sent. */
export const fromJson = (json: string) => JSON.parse(json) as Sentence[];
