import type { ComparisonSummary } from "treefold";
import type { TreeSentence } from "treefold/dep-tree";
import type { System } from "../parsers/systems.ts";
import { count } from "../ui/format.ts";

/** A test sentence with one system's tree for it. */
export interface Example extends TreeSentence {
  id: string;
  wrongHeads: number;
  wrongTags: number;
}

export const ORDERS = [
  ["file", "As in the data"],
  ["shortest", "Shortest first"],
  ["worst", "Most wrong heads first"],
] as const;

export type Order = (typeof ORDERS)[number][0];

const SORT_KEYS: Record<Order, (example: Example) => number> = {
  file: () => 0,
  shortest: ({ forms }) => forms.length,
  worst: ({ wrongHeads }) => -wrongHeads,
};

export function listExamples({ sentences }: ComparisonSummary, system: System, order: Order) {
  const examples = sentences.flatMap(({ id, forms, gold, upos, conllu }, index): Example[] => {
    const tree = system.trees[index];
    if (!tree) return [];
    const wrongHeads = differences(tree.heads, gold.heads);
    const wrongTags = differences(upos, gold.upos);
    const { heads, labels } = tree;
    const predicted = { heads, labels, upos, name: system.name };
    return [{ id, forms, gold, conllu, tree: predicted, wrongHeads, wrongTags }];
  });
  return examples.sort((a, b) => SORT_KEYS[order](a) - SORT_KEYS[order](b));
}

function differences<Value>(values: readonly Value[], gold: readonly Value[]): number {
  return values.filter((value, word) => value !== gold[word]).length;
}

export function readExample({ forms, wrongHeads, wrongTags }: Example): string {
  const heads = `${forms.length - wrongHeads} of ${count(forms.length, "word")}`;
  const tags = wrongTags === 0 ? "every tag right" : count(wrongTags, "wrong tag");
  return `In this sentence ${heads} ${forms.length - wrongHeads === 1 ? "has" : "have"} the right head, with ${tags}.`;
}
