import type { EnsembleReport, WeightSettings } from "treefold";
import { seed } from "../settings.ts";
import { FLAG, numberIn, oneOf } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { nameOfRate, RATES, type Weighting, WEIGHTINGS } from "./findings.ts";
import { itemsOf, listOf } from "./lists.ts";

export const EXPONENTS = { min: 1, max: 9 };

/** How a view weighs votes. A change retrains nothing. */
export function linkedWeights(view: string) {
  return {
    weighting: linked(`${view}-weights`, oneOf(Object.keys(WEIGHTINGS) as Weighting[]), "learned"),
    /** With none, the best formula that the search found. */
    rates: linked(`${view}-rates`, listOf(oneOf(RATES.map(nameOfRate))), undefined),
    exponent: linked(`${view}-exponent`, numberIn(EXPONENTS), 2),
    /** The members that do not vote, counting from 1. */
    leftOut: linked(`${view}-left-out`, listOf(numberIn({ min: 1, max: 99 })), undefined),
    penalties: linked(`${view}-penalties`, FLAG, true),
  };
}

export type Weights = ReturnType<typeof linkedWeights>;

/** By position. A link that was made for another ensemble cannot leave this one without voters. */
export function votersOf({ leftOut }: Weights, { members }: EnsembleReport): number[] {
  const absent = itemsOf(leftOut.value).map(Number);
  const voters = [...members.keys()].filter((member) => !absent.includes(member + 1));
  return voters.length > 0 ? voters : [...members.keys()];
}

/** Leaves out what a weighting ignores, so that equal weights have equal settings. */
export function settingsOf(weights: Weights, report: EnsembleReport): WeightSettings {
  const [weighting, members] = [weights.weighting.value, votersOf(weights, report)];
  if (weighting === "vote") return { weighting, members };
  const common = { weighting, members, penalties: weights.penalties.value, seed: seed.value };
  if (weighting !== "rates") return common;

  const rates = RATES.filter((rate) => itemsOf(weights.rates.value).includes(nameOfRate(rate)));
  if (rates.length > 0) return { ...common, rates, exponent: weights.exponent.value };
  // The report has searched among all members already.
  const { formula, members: kept } = report.best_formula;
  return members.length < report.members.length ? common : { ...common, ...formula, members: kept };
}
