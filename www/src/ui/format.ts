const whole = new Intl.NumberFormat("en");

export const integer = (value: number) => whole.format(value);

/** A score, given in percent. */
export const score = (value: number) => value.toFixed(1);

/** "1 word", "2,725 words". */
export const count = (value: number, noun: string) =>
  `${integer(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "0.8 points above", "1.2 points below" or "level with". It agrees with the scores as shown. */
export function margin(value: number, reference: number): string {
  const difference = Number(score(value)) - Number(score(reference));
  if (difference === 0) return "level with";
  return `${score(Math.abs(difference))} points ${difference > 0 ? "above" : "below"}`;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
