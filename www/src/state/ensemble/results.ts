import type { BallotsReport, EnsembleReport, WeightSettings } from "treefold";

/** What the members said, and what is made of it. Users' browsers store it. */
export interface EnsembleResults extends BallotsReport {
  ballots: Uint8Array;
}

export type Weighting = NonNullable<WeightSettings["weighting"]>;
export type Rate = NonNullable<WeightSettings["rates"]>[number];
export type Formula = EnsembleReport["best_formula"]["formula"];
export type TestResults = NonNullable<EnsembleReport["test"]>;

export const WEIGHTINGS: Record<Weighting, string> = {
  vote: "Plain vote",
  rates: "Accuracy rates",
  agreements: "Agreements",
  learned: "Learned",
};

/** What each rate depends on. */
export const FEATURES: Record<Rate["feature"], string> = {
  POS: "the word’s tag",
  "2POS": "the head’s tag",
  DIST: "distance to the head",
  POS2POS: "both tags",
  POSCASE: "tag and case",
  POSSUBPOS: "tag and detailed tag",
  POSSUBPOSCASE: "tag, detailed tag and case",
};

export const RATES = (Object.keys(FEATURES) as Rate["feature"][]).flatMap((feature) =>
  [false, true].map((labelled): Rate => ({ feature, labelled })),
);

/** As the command line spells it: `POS:LAS`. */
export const nameOfRate = ({ feature, labelled }: Rate) => `${feature}:${labelled ? "LAS" : "UAS"}`;

/** What the rates' names mean. */
export const RATES_KEY = `${Object.entries(FEATURES)
  .map(([name, meaning]) => `${name}: ${meaning}`)
  .join("; ")}.`;

export function nameOfFormula({ rates, exponent }: Formula): string {
  const mean = rates.length > 1 ? "the mean of " : "";
  return `${mean}${rates.map(nameOfRate).join(", ")} to the power of ${exponent}`;
}

export const nameOfMember = ({ members }: EnsembleReport, member: number) =>
  members[member]?.name ?? "";
