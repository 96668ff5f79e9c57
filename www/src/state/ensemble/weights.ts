import { batch } from "@preact/signals";
import type { EnsembleReport, InputFile, WeightSettings } from "treefold";
import { digest } from "../../lib/digest.ts";
import { FLAG, itemsOf, type Kind, listOf, numberIn, oneOf } from "../../lib/setting-kinds.ts";
import { linked } from "../settings/linked.ts";
import { seed } from "../settings/seed.ts";
import { type Formula, nameOfRate, RATES, type Weighting, WEIGHTINGS } from "./results.ts";

export const EXPONENTS = { min: 1, max: 9 };

const MEMBER: Kind<string> = {
  expected: "a member’s name, or its number from 1",
  read: (text) => (/^[a-z\d-]+$/.test(text) ? text : undefined),
};

/**
 * How a view weighs votes. A change retrains nothing. `outsideFiles` gives each outside parser's
 * parse of the dev file, in the order of the members.
 */
export function linkedWeights(view: string, outsideFiles: () => readonly InputFile[] = () => []) {
  return {
    weighting: linked(`${view}-weights`, oneOf(Object.keys(WEIGHTINGS) as Weighting[]), "learned"),
    /** With none, the best formula that the search found. */
    rates: linked(`${view}-rates`, listOf(oneOf(RATES.map(nameOfRate))), undefined),
    exponent: linked(`${view}-exponent`, numberIn(EXPONENTS), 2),
    /** The identities of the members that do not vote. A link may also count them from 1. */
    leftOut: linked(`${view}-left-out`, listOf(MEMBER), undefined),
    penalties: linked(`${view}-penalties`, FLAG, true),
    outsideFiles,
  };
}

export type Weights = ReturnType<typeof linkedWeights>;

export const identityOf = ({ name, bytes }: InputFile) => digest([name, bytes]);

/**
 * What each member is known by, whatever the other members: `greedy-reversed`, or a digest of its file. An
 * outside parser's name would not do, since it is only what tells its file from the others.
 */
function identities({ outsideFiles }: Weights, { members }: EnsembleReport): string[] {
  const files = outsideFiles();
  return members.map(({ name }, member) => {
    const file = files[member];
    return file ? identityOf(file) : name.replace(/\W+/g, "-").replace(/-$/, "");
  });
}

/** The identities that are left out, with each number read as a place among these members. */
export function leftOutOf(weights: Weights, report: EnsembleReport): string[] {
  const members = identities(weights, report);
  return itemsOf(weights.leftOut.value).flatMap((item) =>
    /^\d+$/.test(item) ? (members[Number(item) - 1] ?? []) : item,
  );
}

/** By position. A link that was made for another ensemble cannot leave this one without voters. */
function votersOf(weights: Weights, report: EnsembleReport): number[] {
  const absent = leftOutOf(weights, report);
  const voters = identities(weights, report).flatMap((it, at) => (absent.includes(it) ? [] : at));
  return voters.length > 0 ? voters : [...report.members.keys()];
}

/** Lets exactly these members vote. A `formula` is fixed too, so that no search drops any of them. */
export function chooseVoters(
  weights: Weights,
  report: EnsembleReport,
  voters: readonly number[],
  formula?: Formula,
): void {
  const members = identities(weights, report);
  const elsewhere = leftOutOf(weights, report).filter((identity) => !members.includes(identity));
  const absent = members.filter((_, member) => !voters.includes(member));
  batch(() => {
    weights.leftOut.value = [...elsewhere, ...absent].join() || undefined;
    if (!formula) return;
    weights.rates.value = formula.rates.map(nameOfRate).join();
    weights.exponent.value = formula.exponent;
  });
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
