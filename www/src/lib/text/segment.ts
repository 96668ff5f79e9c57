import type { TextSentence } from "treefold";

// Unicode's rules (UAX 29), with the browser's dictionaries for scripts that have no spaces.
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });
const WORDS = new Intl.Segmenter("en", { granularity: "word" });

export const GAP = /[\s\p{Cc}]+/u;
/** Such as a lone mark of direction. */
const INVISIBLE = /^\p{Cf}*$/u;

/** UPOS, XPOS and FEATS. */
export type Tag = readonly string[];

export interface Word {
  form: string;
  spaceAfter: boolean;
  /** Takes the place of the tagger's. */
  tag?: Tag;
}

/** Some words as the library takes them. `id` counts from 1. */
export const asSentence = (words: readonly Word[], id: number): TextSentence => ({
  id: String(id),
  words: words.map(({ form, spaceAfter, tag }) => ({ form, space_after: spaceAfter, tag })),
});

export function wordsOf(sentence: string): Word[] {
  return sentence.split(GAP).flatMap((chunk, place, chunks) => {
    const forms = Array.from(WORDS.segment(chunk), ({ segment }) => segment);
    return forms
      .filter((form) => !INVISIBLE.test(form))
      .map((form, index, { length }) => ({
        form,
        spaceAfter: index === length - 1 && place < chunks.length - 1,
      }));
  });
}

/** A line's end always ends a sentence. With `byLine`, nothing else does. */
export function* sentencesOf(text: string, byLine: boolean): Generator<string> {
  for (const [content] of text.matchAll(/.+/g)) {
    const line = `${content} `;
    for (const { segment } of byLine ? [{ segment: line }] : SENTENCES.segment(line)) {
      if (/[^\s\p{Cc}\p{Cf}]/u.test(segment)) yield segment;
    }
  }
}
