// Which scores of an ensemble's report have gold. The report does not say, but the trees do.
import type { Combination, EnsembleReport } from "treefold";
import { type Measure, MEASURES, measuresOf } from "../../../lib/gold.ts";
import { analysisOf } from "../analysis.ts";

/** A ceiling above 0 has gold. One of 0 is shown once the trees prove it real. */
export function testMeasures({ test }: EnsembleReport, trees: Combination | undefined): Measure[] {
  const proven = MEASURES.filter((measure) => test?.standings.ceiling[measure] !== 0);
  if (proven.length === MEASURES.length || !trees) return proven;
  return measuresOf(trees.sentences.flatMap(({ gold }) => (gold ? analysisOf(gold) : [])));
}

/** A treebank without labels is learnt as `root` and `dep`, which makes LAS a copy of UAS. */
export function fitMeasures({ fit }: EnsembleReport, trees: Combination | undefined): Measure[] {
  const hasLabels = ({ conllu }: Combination["sentences"][number]) =>
    analysisOf(conllu).labels?.some((label) => !["root", "dep", ""].includes(label));
  const isCopy =
    fit.members.every(({ uas, las }) => las === uas) && !trees?.sentences.some(hasLabels);
  return isCopy || fit.ceiling.las === 0 ? ["uas", "sent_u"] : [...MEASURES];
}

export const nameOfMeasure = (measure: Measure) => measure.toUpperCase();
