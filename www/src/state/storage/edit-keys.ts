// Edits are stored under a sentence's text, so that they outlast typing elsewhere, and under its
// place among the sentences of that same text. Users' browsers hold these keys.
import { GAP, sentencesOf } from "../../lib/text/segment.ts";

/** The amount of white space makes no difference to the words. */
const plain = (sentence: string) => sentence.split(GAP).filter(Boolean).join(" ");
const keyOf = (text: string, occurrence: number) => `${occurrence}\t${text}`;
const countOf = (text: string, texts: readonly string[]) =>
  texts.filter((it) => it === text).length;

export interface KeyedSentence {
  sentence: string;
  key: string;
}

export function keyedSentences(text: string, byLine: boolean): KeyedSentence[] {
  const seen = new Map<string, number>();
  return Array.from(sentencesOf(text, byLine), (sentence) => {
    const occurrence = seen.get(plain(sentence)) ?? 0;
    seen.set(plain(sentence), occurrence + 1);
    return { sentence, key: keyOf(plain(sentence), occurrence) };
  });
}

/**
 * Keeps edits with their sentences when a copy of one is added or removed further up. The edits of
 * a removed copy go behind the last, from where they return if it is typed again.
 */
export function afterTyping<Edit>(
  edits: ReadonlyMap<string, Edit>,
  [oldText, newText]: readonly [string, string],
  byLine: boolean,
): Map<string, Edit> {
  const textsOf = (text: string) => Array.from(sentencesOf(text, byLine), plain);
  const [before, after] = [textsOf(oldText), textsOf(newText)];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const moves = new Map<string, string>();
  const below = after.slice(after.length - tail);
  for (const text of new Set(below)) {
    const [had, has] = [countOf(text, before), countOf(text, after)];
    const first = Math.min(had, has) - countOf(text, below);
    const span = Math.max(had, has) - first;
    for (let at = 0; at < span; at++) {
      moves.set(keyOf(text, first + at), keyOf(text, first + ((at + has - had + span) % span)));
    }
  }
  return new Map(Array.from(edits, ([key, edit]) => [moves.get(key) ?? key, edit]));
}

/** Version 2 keyed an edit by the sentence as typed, and applied it to every copy in `texts`. */
export function fromVersion2<Edit>(
  old: ReadonlyMap<string, Edit>,
  texts: readonly string[],
  byLine: boolean,
): Map<string, Edit> {
  const edits = new Map(Array.from(old, ([sentence, edit]) => [keyOf(plain(sentence), 0), edit]));
  for (const { sentence, key } of texts.flatMap((text) => keyedSentences(text, byLine))) {
    const edit = old.get(sentence);
    if (edit) edits.set(key, edit);
  }
  return edits;
}
