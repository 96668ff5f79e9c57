const whole = new Intl.NumberFormat("en");

export const integer = (value: number) => whole.format(value);

/** A score, given in percent. The inner rounding keeps a last-bit error from deciding a tie. */
export const score = (value: number) => Number(value.toFixed(9)).toFixed(1);

/** With two decimals, as the command line has it: an exact tie goes to the even digit. */
export function precise(value: number): string {
  const isTie = Math.abs(value * 8) % 2 === 1;
  return (isTie ? Math.round(value * 50) / 50 : value).toFixed(2);
}

export const signedPrecise = (value: number) => signed(Number(precise(value)), 2);

/** With one decimal, a difference is that of the two scores as shown, so that the figures add up. */
export const gap = (value: number, reference: number) =>
  Number(score(value)) - Number(score(reference));

/** The `gap` of a score that is `gain` points above another: "+0.8", "−1.2" or "0.0". */
export const signedGain = (value: number, gain: number) => signed(gap(value, value - gain));

/** "1 word", "2,725 words". */
export const count = (value: number, noun: string) =>
  `${integer(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "0.8 points above", "1.2 points below" or "level with". */
export function margin(value: number, reference: number): string {
  const difference = gap(value, reference);
  if (difference === 0) return "level with";
  return `${score(Math.abs(difference))} points ${difference > 0 ? "above" : "below"}`;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** A score that may not be in yet. */
export const maybeScore = (value = NaN) => (Number.isNaN(value) ? "–" : score(value));

/** With its sign. The difference of two scores takes `signedGain`. */
export function signed(value: number, digits = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value > 0 ? "+" : "−"}${size}`;
}

export const interval = (ends: readonly number[] | undefined, format = score) =>
  ends?.map((end) => format(end)).join(" to ") ?? "none";

const conjunction = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export const list = (items: readonly string[]) => conjunction.format(items);

/** No finer than an estimate deserves: "20 s", "3 min" or "1.5 h". */
export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.ceil(seconds / 5)) * 5} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** "12 kB" or "3.4 MB". */
export const fileSize = (bytes: number) =>
  bytes < 999_000 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
