export type Direction = "ltr" | "rtl";

const LETTER = /\p{L}/u;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const RIGHT_TO_LEFT_MARK = "\u200f";

/** That of the word's first letter, if it has one. */
export function directionOfLetters(word: string): Direction | undefined {
  const initial = LETTER.exec(word)?.[0];
  if (initial === undefined) return undefined;
  return RIGHT_TO_LEFT.test(initial) ? "rtl" : "ltr";
}

/** The same, but a number such as `-5` runs left to right. Punctuation follows its sentence. */
export const directionOfWord = (word: string) =>
  directionOfLetters(word) ?? (/\d/.test(word) ? "ltr" : undefined);

/** Goes by the majority of words, since a Hebrew sentence may well open with a Latin name. */
export function isRightToLeft(forms: readonly string[]): boolean {
  const directions = forms.flatMap((form) => directionOfLetters(form) ?? []);
  return 2 * directions.filter((direction) => direction === "rtl").length > directions.length;
}

/**
 * Right-to-left text for a file. TeX and some SVG renderers know no `direction`, and would put the
 * punctuation at its ends on the wrong side, unless invisible marks hold it in place.
 */
export const markedRightToLeft = (text: string) =>
  text.replace(/^(?=\P{L})|(?<=[^\p{L}\p{M}])$/gu, RIGHT_TO_LEFT_MARK);
