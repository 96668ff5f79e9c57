import type { Annotation, ComparisonSummary } from "treefold";
import {
  cell,
  FEATS,
  FORM,
  fromConllu,
  fromTrees,
  ID,
  isToken,
  rowsOf,
  toConllu,
  XPOS,
} from "../../../../pkg/src/dep-tree/conllu.ts";
import { isBlank } from "../../../../pkg/src/dep-tree/verdict.ts";
import { count } from "../../lib/format.ts";
import type { System } from "../../state/comparison.ts";
import type { wantedOrder } from "./state.ts";

/** A blank head is `undefined`. */
type Tree = Omit<Annotation, "heads"> & { heads: (number | undefined)[] };
type Predicted = Tree & { name: string };

/** A test sentence with one system's tree for it, and perhaps a second system's. */
export interface Example {
  id: string;
  forms: string[];
  /** As the treebank has it. */
  conllu: string;
  /** As the system that made `tree` would write it. */
  predictedConllu: string;
  gold: Tree;
  tree: Predicted;
  rival?: Predicted;
}

/** The library gives a word whose head is blank its own number. */
export const withBlankHeads = (tree: Annotation): Tree => ({
  ...tree,
  heads: tree.heads.map((head, word) => (head === word + 1 ? undefined : head)),
});

/** The reverse. */
export const asAnnotation = ({ upos, heads, labels }: Tree): Annotation => ({
  upos,
  heads: heads.map((head, word) => head ?? word + 1),
  labels,
});

export const goldOf = ({ gold }: ComparisonSummary["sentences"][number]) => withBlankHeads(gold);

export function examplesOf(summary: ComparisonSummary, system: System, rival?: System) {
  const outputs = predictedSentences(summary, system);
  return summary.sentences.map((sentence, index): Example => {
    const { id, forms, upos, conllu } = sentence;
    const predicted = ({ name, trees }: System) => {
      const { heads = [], labels = [] } = trees[index] ?? {};
      return { name, upos, heads, labels };
    };
    const trees = {
      gold: goldOf(sentence),
      tree: predicted(system),
      rival: rival && predicted(rival),
    };
    return { id, forms, conllu, predictedConllu: outputs[index] ?? "", ...trees };
  });
}

/** The sentence as it was written, if the treebank says. */
export function writtenForm({ conllu, forms }: Example) {
  const text = /^# text = (.+)/m.exec(conllu)?.[1];
  if (text === undefined) return { forms, text: forms.join(" ") };
  // A multiword token that is not its words run together stands in the text in their place.
  const written = forms.map((form) => [form]);
  for (const row of rowsOf(fromConllu(conllu)).filter(isToken)) {
    const [first = 1, end = 0] = cell(row, ID).split("-").map(Number);
    const [start, token] = [first - 1, cell(row, FORM)];
    if (forms.slice(start, end).join("") !== token) written.fill([], start, end)[start] = [token];
  }
  return { forms: written.flat(), text };
}

type Order = typeof wantedOrder.value;

const SORT_KEYS: Record<Order, (example: Example) => number> = {
  file: () => 0,
  shortest: ({ forms }) => forms.length,
  worst: ({ tree, gold }) => -wrongHeads(tree, gold),
  disputed: (example) => -disputedWords(example).length,
};

export function inOrder(examples: readonly Example[], order: Order): Example[] {
  const keyed = examples.map((example) => ({ example, key: SORT_KEYS[order](example) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ example }) => example);
}

/** The words, from 1, to which the two systems give different heads. */
export const disputedWords = ({ tree, rival = tree }: Example) =>
  tree.heads.flatMap((head, word) => (head === rival.heads[word] ? [] : word + 1));

/** A head that the system left blank is wrong. */
const wrongHeads = (tree: Tree, gold: Tree) =>
  gold.heads.filter((head, word) => head !== undefined && head !== tree.heads[word]).length;

/** Counts only the words that have gold, as the scores do. */
export function describeExample(example: Example): string {
  const { forms, tree, gold, rival } = example;
  const scored = gold.heads.filter((head) => head !== undefined).length;
  if (scored === 0) return "This sentence has no gold heads, so its trees are not scored.";
  const right = (own: Predicted) => scored - wrongHeads(own, gold);
  const heads = `${right(tree)} of ${count(scored, scored < forms.length ? "annotated word" : "word")}`;
  if (rival) {
    const disputed = disputedWords(example).length;
    const dispute =
      disputed === 0 ? "agree on every head" : `differ on ${count(disputed, "head")}, highlighted`;
    return `In this sentence ${tree.name} finds the right head for ${heads} and ${rival.name} for ${right(rival)}; they ${dispute}.`;
  }
  const wrongTags = gold.upos.filter(
    (tag, word) => !isBlank(tag) && tag !== tree.upos[word],
  ).length;
  const tags = wrongTags === 0 ? "no wrong tag" : count(wrongTags, "wrong tag");
  const tagging = gold.upos.every(isBlank) ? "" : `, with ${tags}`;
  return `In this sentence ${heads} ${right(tree) === 1 ? "has" : "have"} the right head${tagging}.`;
}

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
