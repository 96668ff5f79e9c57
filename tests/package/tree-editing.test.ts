import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { fromConllu, toConllu } from "../../pkg/src/dep-tree/conllu.ts";
import { bundleOf, matching, valuesFor } from "../../pkg/src/dep-tree/editor/completion.ts";
import { edited, editedWords } from "../../pkg/src/dep-tree/editor/edits.ts";
import { faultsOf } from "../../pkg/src/dep-tree/editor/marks.ts";
import { FULL_SENTENCE } from "../support/trees.ts";

test("a word is in a cycle exactly if its heads lead back to it", () => {
  const anyHeads = fc.integer({ min: 1, max: 9 }).chain((length) => {
    const head = fc.option(fc.nat(length), { nil: undefined });
    return fc.array(head, { minLength: length, maxLength: length });
  });
  const check = (heads: (number | undefined)[]) => {
    const leadsBack = (word: number) => {
      let at = word;
      return heads.some(() => (at = heads[at - 1] ?? 0) === word);
    };
    const faults = faultsOf(heads);
    const inCycles = faults.flatMap(({ kind, words }) => (kind === "cycle" ? words : []));
    assert.deepEqual(inCycles.sort(), heads.map((_, at) => at + 1).filter(leadsBack));
    const roots = heads.filter((head) => head === 0).length;
    assert.equal(faults.at(-1)?.kind === "roots", roots > 1);
  };
  fc.assert(fc.property(anyHeads, check), { seed: 1, numRuns: 500 });
});

test("an edit changes its own cells, and nothing else of the sentence", () => {
  const sentence = fromConllu(FULL_SENTENCE);
  const changes = { head: null, deprel: "", upos: "X", lemma: "chai" };
  assert.equal(
    toConllu(edited(sentence, { word: 4, changes })),
    toConllu(sentence).replace("tea\ttea\tNOUN\t_\t_\t3\tobj", "tea\tchai\tX\t_\t_\t_\t_"),
  );
  const words = [{ form: "tea", head: 0, deprel: "root", misc: "A=b" }];
  assert.deepEqual(editedWords({ id: "s", words }, { word: 1, changes }), {
    id: "s",
    words: [{ form: "tea", misc: "A=b", upos: "X", lemma: "chai" }],
  });
});

test("completion puts the exact value first, and otherwise keeps the host's order", () => {
  const labels = ["obl:mod", "nmod:poss", "obj", "obl", "nmod"];
  assert.deepEqual(matching(labels, "OBL"), ["obl", "obl:mod"]);
  assert.deepEqual(matching(labels, "ob"), ["obl:mod", "obj", "obl"]);
  assert.deepEqual(matching(labels, "pos"), ["nmod:poss"]);
  assert.deepEqual(matching(["12 a", "1 the", "2 there"], "1"), ["1 the", "12 a"]);
  assert.deepEqual(valuesFor({ feats: ["A=1|B=2", "_", "B=2"] }, "feats", 1), ["A=1", "B=2"]);
});

test("features are sorted as in UD, with one value for each name", () => {
  const pairs = ["NumType=Card", "Number=Sing", "", "Case=Nom", "Number=Plur"];
  assert.equal(bundleOf(pairs), "Case=Nom|Number=Plur|NumType=Card");
  assert.equal(bundleOf(["sg", "3", "masc"]), "sg|3|masc");
});
