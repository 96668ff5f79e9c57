import type { Annotation, ErrorAnalysis } from "treefold";
import { isBlank } from "../../../../../pkg/src/dep-tree/verdict.ts";
import { treefold } from "../../../lib/workers.ts";
import { asAnnotation, type Example } from "../examples.ts";
import type { Group } from "./aspect.ts";

/** A blank forms no group, and a group without gold labels has NaN for its LAS. */
export async function analyse(examples: readonly Example[]): Promise<ErrorAnalysis> {
  const gold = examples.map(({ gold }) => asAnnotation(gold));
  const trees = examples.map(({ tree }) => asAnnotation(tree));
  const analysis = await treefold.analyseErrors(gold, trees);

  // A blank tag is neither right nor wrong.
  let { by_tagging } = analysis;
  if (gold.some(({ upos }) => upos.some(isBlank))) {
    const tagged = gold.map(withTaggedArcs);
    const any = tagged.some(({ heads }) => heads.some((head, word) => head !== word + 1));
    by_tagging = any ? (await treefold.analyseErrors(tagged, trees)).by_tagging : [];
  }

  const labels = gold.flatMap(({ labels }) => labels);
  const scored = (group: Group) =>
    group.words.every((word) => isBlank(labels[word])) ? { ...group, las: NaN } : group;
  const named = (groups: Group[]) => groups.filter(({ name }) => !isBlank(name)).map(scored);
  return {
    ...analysis,
    overall: scored(analysis.overall),
    by_tag: named(analysis.by_tag),
    by_label: named(analysis.by_label),
    by_arc_length: named(analysis.by_arc_length),
    by_sentence_length: named(analysis.by_sentence_length),
    by_tagging: named(by_tagging),
  };
}

/** Blanks the head, by the word's own number, where the word or its head has no tag. */
function withTaggedArcs(gold: Annotation): Annotation {
  const lacksTag = (word: number) => word > 0 && isBlank(gold.upos[word - 1]);
  const heads = gold.heads.map((head, at) => (lacksTag(at + 1) || lacksTag(head) ? at + 1 : head));
  return { ...gold, heads };
}
