import type { ComparisonSummary } from "treefold";

/** A parser, or the ensemble, with its scores and its trees for the test sentences. */
export type System = ComparisonSummary["systems"][number];

export const isEnsemble = ({ name }: System) => name === "ensemble";

/** Results that an earlier release stored have none. */
export const lasInterval = ({ las_interval }: Partial<System>) => las_interval;
