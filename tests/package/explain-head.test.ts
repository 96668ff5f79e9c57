import assert from "node:assert/strict";
import { test } from "node:test";
import { parserNames } from "../../www/src/state/files/parser-names.ts";
import {
  type Candidate,
  explainHead,
} from "../../www/src/features/ensemble/results/explain-head.ts";

function candidate(head: number, weight: number, voters: number, more = {}): Candidate {
  const votes = Array.from({ length: voters }, (_, member) => ({ member, label: "dep" }));
  const clean = { raw_weight: weight, unseen: false, repeated: false };
  const labels = { label: "dep", unseen_labels: [], repeated_labels: [] };
  return { head, weight, votes, ...labels, ...clean, ...more };
}

/** Why "very" got the first of these heads, in a tree whose root is "sing". */
function reason(candidates: Candidate[], { plain = false, gold = 2 } = {}): string {
  const settled = (head: number) => ({ head, candidates: [candidate(head, 1, 3)] });
  const words = [
    { head: candidates[0]?.head ?? 0, candidates },
    settled(3),
    settled(0),
    settled(1),
  ];
  const forms = ["very", "old", "sing", "indeed"];
  const text = explainHead({ forms, words, plain, goldHeads: [gold, 3, 0, 1] }, 1);
  return text.replace(/[\u2068\u2069]/g, "");
}

test("the reason given for a head is the one that decided", () => {
  const old = candidate(2, 0.4, 1);
  assert.equal(
    reason([old, candidate(3, 0.3, 2)]),
    "“very” (1) attaches to “old” (2): that arc weighs 0.400 against 0.300 for “sing” (3), though it has 1 vote to 2. The gold tree has the same head.",
  );
  assert.match(reason([candidate(2, 1, 3)], { gold: 3 }), /all 3 .* “sing” \(3\), which nobody/);
  assert.match(reason([old, candidate(4, 0.6, 2)]), /tree’s sake.*“indeed”.*close a cycle/);
  assert.match(reason([old, candidate(0, 0.6, 2)]), /tree’s sake.*root in “sing” \(3\)/);
  assert.match(reason([candidate(2, 0, 0), candidate(4, 1, 3)]), /nobody proposed, for the tree/);
  assert.match(
    reason([old, candidate(3, 0.3, 2, { raw_weight: 0.6, unseen_labels: ["obj"] })]),
    /penalty.*from 0.600 to 0.300, below 0.400, because the fitting data never has obj between/,
  );
  assert.match(reason([candidate(2, 1, 1), candidate(3, 0.999, 1)], { plain: true }), /it ties/);
});

test("an outside parser is named by what tells its file from the others", () => {
  const fits = ["hu-dev.mst.conllu", "hu-dev.mst-2.conllu", "hu-dev.malt.conllu"];
  assert.deepEqual(parserNames(fits), ["mst", "mst-2", "malt"]);
  assert.deepEqual(parserNames(["dev.conllu", "dev (2).conllu"]), ["dev.conllu", "dev (2).conllu"]);
});
