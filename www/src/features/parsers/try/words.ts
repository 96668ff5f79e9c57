// Words as the editor shows and stores them, to and from the package's sentences.
import type { Columns, Sentence, SentenceInput } from "treefold";
import type { EditedWord } from "../../../state/storage/schema.ts";

export type Word = EditedWord;

/** UPOS, XPOS and FEATS. */
export type Tag = readonly string[];

/** A unit of the text: one word, or a multiword token with its several. */
export interface Token {
  form: string;
  words: readonly Word[];
  /** The index of its first word. */
  start: number;
}

export function tokensOf(words: readonly Word[]): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < words.length; start += words[start]?.token?.length ?? 1) {
    const { form = "", token = { form, length: 1 } } = words[start] ?? {};
    tokens.push({ form: token.form, words: words.slice(start, start + token.length), start });
  }
  return tokens;
}

const hasSpaceAfter = ({ misc = "" }: Columns) => !misc.split("|").includes("SpaceAfter=No");
const miscOf = (word?: Word) => (word?.spaceAfter ? undefined : "SpaceAfter=No");

export function wordsOf({ words, multiword_tokens }: Sentence): Word[] {
  return words.map((word) => {
    const token = multiword_tokens.find(({ first, last }) => first <= word.id && word.id <= last);
    if (!token) return { form: word.form, spaceAfter: hasSpaceAfter(word) };
    const length = token.last - token.first + 1;
    return {
      form: word.form,
      spaceAfter: word.id === token.last && hasSpaceAfter(token),
      ...(word.id === token.first && { token: { form: token.form, length } }),
    };
  });
}

/** The words without their tags. The package writes the `text` that they spell. */
export function sentenceOf(words: readonly Word[]) {
  const tokens = tokensOf(words);
  return {
    words: tokens.flatMap((token) =>
      token.words.map((word) => ({
        form: word.form,
        misc: token.words.length === 1 ? miscOf(word) : undefined,
      })),
    ),
    multiword_tokens: tokens
      .filter((token) => token.words.length > 1)
      .map(({ form, words, start }) => ({
        first: start + 1,
        last: start + words.length,
        form,
        misc: miscOf(words.at(-1)),
      })),
  } satisfies SentenceInput;
}

export const untagged = (words: readonly Word[]): Word[] =>
  words.map(({ form, spaceAfter, token }) => ({ form, spaceAfter, ...(token && { token }) }));
