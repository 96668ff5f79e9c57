const LETTER = /\p{L}/u;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Goes by the majority of words, since a Hebrew sentence may well open with a Latin name. */
export function isRightToLeft(forms: readonly string[]): boolean {
  const initials = forms.flatMap((form) => LETTER.exec(form)?.[0] ?? []);
  return 2 * initials.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > initials.length;
}
