/** A user's word within an English sentence. The isolates keep Hebrew from reordering the rest. */
export const quote = (word = "") => `“\u2068${word}\u2069”`;

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** Positions count from 1, and 0 is the root. A word that occurs again is “the 2nd” of its kind. */
export function nameOf(words: readonly string[], position: number): string {
  if (position === 0) return "the root";
  const word = words[position - 1];
  if (words.filter((other) => other === word).length < 2) return quote(word);
  const rank = words.slice(0, position).filter((other) => other === word).length;
  return `the ${rank}${ENDINGS[ordinals.select(rank)] ?? "th"} ${quote(word)}`;
}

/** With a true minus sign, and no decimals where they would not matter. */
export const amount = (value: number, decimals = 2) =>
  String(Number(value.toFixed(decimals))).replace("-", "−");

/** A probability, however small. */
export const chance = (value: number) =>
  value < 1e-4 ? value.toExponential(0) : String(Number(value.toPrecision(2)));
