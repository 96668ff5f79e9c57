import type { ComparisonSummary } from "treefold";
import { FEATS, fromTrees, rowsOf, toConllu, XPOS } from "../../../pkg/src/dep-tree/conllu.ts";
import type { System } from "../parsers/systems.ts";

/** Each test sentence as CoNLL-U, with a system's tags and tree in place of the treebank's. */
export function predictedSentences({ sentences }: ComparisonSummary, system: System): string[] {
  const { conllu } = system as { conllu?: string };
  if (conllu !== undefined) return conllu.split(/(?<=\n\n)/);

  // Results that an earlier release stored hold no predicted XPOS or FEATS.
  return sentences.map(({ forms, upos, conllu }, index) => {
    const { heads = [], labels = [] } = system.trees[index] ?? {};
    const sentence = fromTrees({ forms, tree: { upos, heads, labels }, conllu });
    const rows = rowsOf(sentence).map((row) => row.with(XPOS, "_").with(FEATS, "_"));
    return toConllu({ ...sentence, conllu: { ...sentence.conllu, rows } });
  });
}
