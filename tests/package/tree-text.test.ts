// Users' words in trees, lines and exports.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { ComparisonSummary } from "treefold";
import { fromConllu, fromTrees, toConllu } from "../../pkg/src/dep-tree/conllu.ts";
import { directionOfWord, markedRightToLeft } from "../../pkg/src/dep-tree/direction.ts";
import { pngSize } from "../../pkg/src/dep-tree/image-file.ts";
import { sceneOf } from "../../pkg/src/dep-tree/scene.ts";
import { toTikz } from "../../pkg/src/dep-tree/tikz.ts";
import {
  describeExample,
  examplesOf,
  predictedSentences,
} from "../../www/src/features/parsers/examples.ts";
import { isolationOf, piecesOf, runsOf } from "../../www/src/lib/text/direction-runs.ts";
import { FULL_SENTENCE } from "../support/trees.ts";

test("a word has a direction of its own, unless it is punctuation", () => {
  const directions = ["C++", ".NET", "-5", "ג'ורג'", "("].map(directionOfWord);
  assert.deepEqual(directions, ["ltr", "ltr", "ltr", "rtl", undefined]);
  assert.deepEqual(["שלום", "וכו'", "("].map(markedRightToLeft), [
    "שלום",
    "וכו'\u200f",
    "\u200f(\u200f",
  ]);
});

test("a line keeps all its text, and a phrase in the other direction stays together", () => {
  const text = "גר ב New York, עם C++.";
  const pieces = piecesOf(text, ["גר", "ב", "absent", "New", "York", ",", "C++"]);
  assert.equal(pieces.map(({ before, form }) => before + form).join(""), text);
  assert.deepEqual(
    runsOf(pieces, "rtl").map((run) => run.map(({ form }) => form).join(" ")),
    ["גר", "ב", "New York", ",", "C++", ""],
  );
});

test("only words that run against their line are set apart, so that Arabic letters join", () => {
  const isolations = ["ب", "كتاب", "C++", "-5", "("].map((form) => isolationOf(form, "rtl"));
  assert.deepEqual(isolations, [undefined, undefined, "ltr", "ltr", undefined]);
});

test("TikZ names what its own characters need", () => {
  const needs = (form: string) => {
    const scene = sceneOf({ forms: [form], tree: { heads: [0] } }, false);
    return toTikz(scene, () => 10, false)
      .match(/fontenc|fontspec|bidi/g)
      ?.join(" ");
  };
  assert.equal(needs("plain"), undefined);
  for (const form of ["„țară”", "się", "það", "«Cafe\u0301»"]) assert.equal(needs(form), "fontenc");
  for (const form of ["Việt", "ħobż", "γη", "語"]) assert.equal(needs(form), "fontspec");
  assert.equal(needs("מילה"), "fontspec bidi");
});

test("a PNG stays within the canvas of iOS", () => {
  assert.deepEqual(pngSize(600, 200), [1200, 400]);
  for (const [width, height] of [
    [9001, 2003],
    [2049, 2049],
    [90_000, 300],
  ] as const) {
    const [across, down] = pngSize(width, height);
    assert.ok(across * down <= 16_777_216 && across <= 32_000);
    assert.ok(across * down > 16_700_000 || across >= 31_999, "it is no smaller than it must be");
  }
});

test("predicted tags are never written beside the treebank's XPOS and FEATS", () => {
  const { forms, tree } = fromConllu(FULL_SENTENCE);
  const gold = { heads: tree.heads.map(Number), labels: [...(tree.labels ?? [])] };
  const retagged = { ...gold, upos: forms.map(() => "X") };
  const written = toConllu(fromTrees({ forms, tree: retagged, conllu: FULL_SENTENCE }));
  assert.match(written, /^1\tAnn\tAnn\tX\t_\t_\t3\tnsubj\t/m);

  // A stored result with no CoNLL-U of its own, in which every predicted UPOS is right.
  const system = { trees: [gold] } as ComparisonSummary["systems"][number];
  const summary = { sentences: [{ forms, upos: tree.upos, conllu: FULL_SENTENCE }] };
  assert.deepEqual(predictedSentences(summary as ComparisonSummary, system), [
    FULL_SENTENCE.replace("Number=Sing", "_"),
  ]);
});

test("a blank in the gold tree marks nothing wrong, and is not counted", () => {
  const forms = ["a", "b", "c"];
  const gold = { heads: [1, 0, 2], labels: ["_", "_", "obj"], upos: ["X", "_", "X"] };
  const conllu = toConllu({ forms, tree: { heads: [] } });
  const summary = { sentences: [{ forms, gold, upos: ["X", "X", "X"], conllu }] };
  const system = { trees: [{ heads: [2, 0, 1], labels: ["nsubj", "root", "obj"] }] };
  const [example] = examplesOf(
    summary as ComparisonSummary,
    system as ComparisonSummary["systems"][number],
  );
  assert.ok(example);
  const { upper, lower, nodes } = sceneOf(fromTrees(example), false);
  assert.deepEqual(
    upper.map(({ verdict }) => verdict),
    ["right", "right", "wrong-head"],
  );
  assert.equal(lower.length, 2);
  assert.ok(nodes.every(({ tags }) => tags.length === 1));
  assert.match(
    describeExample(example),
    /1 of 2 annotated words has the right head, with no wrong tag/,
  );
});
