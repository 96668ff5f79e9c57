/** A user's word within an English sentence. The isolates keep Hebrew from reordering the rest. */
export const quote = (word = "") => `“\u2068${word}\u2069”`;

/** Positions count from 1, and 0 is the root. */
export const nameOf = (words: readonly string[], position: number) =>
  position === 0 ? "the root" : quote(words[position - 1]);

/** With a true minus sign, and no decimals where they would not matter. */
export const amount = (value: number, decimals = 2) =>
  String(Number(value.toFixed(decimals))).replace("-", "−");

/** A probability, however small. */
export const chance = (value: number) =>
  value < 1e-4 ? value.toExponential(0) : String(Number(value.toPrecision(2)));
