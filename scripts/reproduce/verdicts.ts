import { signed } from "../lib/markdown.ts";
import { mean, type Point } from "./rows.ts";

export type Verdict = "Held" | "Partly held" | "Did not hold";

/** How far one way of training is ahead of another, on one treebank. */
export interface Gain {
  uas: number;
  /** Known only for gains over gold and ten-fold tags. */
  within_noise?: boolean;
}

/** Sweeps leave out a baseline's gain over itself. */
const NONE = { uas: 0, within_noise: true };

export const overGold = (point: Point): Gain => point.over_gold ?? NONE;
export const overTenFold = (point: Point): Gain => point.over_ten_fold ?? NONE;
export const over = (point: Point, other: Point): Gain => ({ uas: point.uas - other.uas });

export const VERDICT_RULE = `A claim that one thing beats another **held** if it is ahead on every treebank, and
**partly held** if it is ahead on average and on more than half of them.`;

export function isAhead(gains: Gain[]): Verdict {
  if (wins(gains) === gains.length) return "Held";
  return meanGain(gains) > 0 && wins(gains) > gains.length / 2 ? "Partly held" : "Did not hold";
}

export function allOf(...held: boolean[]): Verdict {
  if (held.every(Boolean)) return "Held";
  return held.some(Boolean) ? "Partly held" : "Did not hold";
}

export const meanGain = (gains: Gain[]) => mean(gains.map(({ uas }) => uas));

const wins = (gains: Gain[]) => gains.filter(({ uas }) => uas > 0).length;

/** Such as "+0.8 UAS, ahead on 7 of 8; beyond noise, 3 ahead and 0 behind". */
export function describe(gains: Gain[]): string {
  const count = `${signed(meanGain(gains))} UAS, ahead on ${wins(gains)} of ${gains.length}`;
  if (gains.some(({ within_noise }) => within_noise === undefined)) return count;
  const clear = gains.filter(({ within_noise }) => !within_noise);
  return `${count}; beyond noise, ${wins(clear)} ahead and ${clear.length - wins(clear)} behind`;
}

/** Whether so many wins are too many for chance: a two-sided sign test at 5%. */
export function isClearlyAhead(gains: Gain[]): boolean {
  const tosses = gains.filter(({ uas }) => uas !== 0).length;
  let [ways, tail] = [1, 0];
  for (let losses = 0; losses <= tosses - wins(gains); losses++) {
    tail += ways / 2 ** tosses;
    ways *= (tosses - losses) / (losses + 1);
  }
  return tail < 0.025;
}
