import type { SweepSummary } from "treefold";

export type Point = SweepSummary["points"][number];
export type SweptTreebank = SweepSummary["treebanks"][number];
export type Selection = SweptTreebank["selections"][number];
export type Rule = Selection["picks"][number]["rule"];
export type TestTags = Point["test_tags"];
export type Difference = NonNullable<Point["over_gold"]>;

export const TEST_TAGS: Record<TestTags, { name: string; title: string; source: string }> = {
  pred: {
    name: "PRED",
    title: "A fully trained TnT tagger",
    source: "from a tagger trained on all the training data",
  },
  proj: {
    name: "PROJ",
    title: "A projected tagger",
    source: "from a tagger that learnt from projected tags",
  },
  simulated: {
    name: "Simulated",
    title: "A poor tagger",
    source: "from a tagger that saw only a handful of sentences",
  },
  gold: {
    name: "GOLD",
    title: "Perfect tags",
    source: "from the treebank, which new text never has",
  },
};

/** The sources of test tags that any treebank has, in their usual order. */
export function testTagsOf({ treebanks }: SweepSummary): TestTags[] {
  const used = treebanks.flatMap(({ selections }) => selections.map((it) => it.test_tags));
  return (Object.keys(TEST_TAGS) as TestTags[]).filter((tags) => used.includes(tags));
}

export const selectionOf = (treebank: SweptTreebank, tags: TestTags) =>
  treebank.selections.find(({ test_tags }) => test_tags === tags);

export const pickOf = (selection: Selection | undefined, rule: Rule) =>
  selection?.picks.find((pick) => pick.rule === rule);

export const meanOf = ({ means }: SweepSummary, tags: TestTags, rule: Rule) =>
  means.find((mean) => mean.test_tags === tags && mean.rule === rule);
