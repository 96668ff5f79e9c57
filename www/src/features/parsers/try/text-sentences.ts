// A typed text's sentences. The model finds them, but one that was edited keeps its two ends, so
// that its edits still show with a model that would end it elsewhere.
import type { Sentence } from "treefold";
import { keyAt, placeOf, plain } from "../../../state/storage/edit-keys.ts";
import { tokensOf, type Word, wordsOf } from "./words.ts";

export interface TextSentence {
  key: string;
  /** Its words before any edit. */
  words: readonly Word[];
  startsParagraph: boolean;
  /** What the model found, if it begins and ends there. */
  found?: Sentence;
}

/** A token, and where it lies in the `plain` text. */
interface PlacedToken {
  words: readonly Word[];
  start: number;
  end: number;
  /** The model's sentence, if this is its first token. */
  begins?: Sentence;
  endsLine: boolean;
}

/** Such as a full stop, perhaps inside quotes or brackets. */
const FINAL_PUNCTUATION = /\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Pi}"']*$/u;

const startsParagraph = (token?: PlacedToken) =>
  token?.begins?.comments.includes("# newpar") ?? false;

function placed(sentences: readonly Sentence[]): { text: string; tokens: PlacedToken[] } {
  let text = "";
  const tokens = sentences.flatMap((sentence) =>
    tokensOf(wordsOf(sentence)).map(({ form, words, start: index }) => {
      const [start, end] = [text.length, text.length + plain(form).length];
      text += plain(form) + (words.at(-1)?.spaceAfter ? " " : "");
      const multiword = sentence.multiword_tokens.find(({ first }) => first === index + 1);
      const endsLine = /SpacesAfter=[^|]*\\n/.test(
        (multiword ?? sentence.words[index])?.misc ?? "",
      );
      return { words, start, end, begins: index === 0 ? sentence : undefined, endsLine };
    }),
  );
  return { text, tokens };
}

/** `edited` are the keys of the sentences that keep their ends. */
export function textSentences(
  found: readonly Sentence[],
  edited: Iterable<string>,
): TextSentence[] {
  const { text, tokens } = placed(found);
  const mayEnd = (at: number) =>
    at < 0 ||
    at === tokens.length - 1 ||
    tokens[at + 1]?.begins !== undefined ||
    tokens[at]?.endsLine === true ||
    FINAL_PUNCTUATION.test(text.slice(0, tokens[at]?.end));

  const starts = tokens.map(({ begins }) => begins !== undefined);
  const isTaken = tokens.map(() => false);
  for (const key of edited) {
    const place = placeOf(key, text);
    if (!place) continue;
    const first = tokens.findIndex(({ start }) => start === place[0]);
    const last = tokens.findIndex(({ end }) => end === place[1]);
    if (first < 0 || last < 0 || !mayEnd(first - 1) || !mayEnd(last)) continue;
    if (isTaken.slice(first, last + 1).includes(true)) continue;
    if (tokens.slice(first + 1, last + 1).some(startsParagraph)) continue;
    isTaken.fill(true, first, last + 1);
    starts.fill(true, first, last + 2).fill(false, first + 1, last + 1);
  }

  const firsts = [...starts.keys()].filter((at) => starts[at]);
  return firsts.map((first, at) => {
    const own = tokens.slice(first, firsts[at + 1]);
    const [words, begins] = [own.flatMap((token) => token.words), own[0]?.begins];
    return {
      key: keyAt(text, own[0]?.start ?? 0, own.at(-1)?.end ?? 0),
      words,
      startsParagraph: startsParagraph(own[0]),
      found: begins?.words.length === words.length ? begins : undefined,
    };
  });
}
