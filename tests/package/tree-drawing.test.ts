import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { arrange } from "../../pkg/src/dep-tree/arrange.ts";
import { fromConllu, fromTrees, toConllu } from "../../pkg/src/dep-tree/conllu.ts";
import { describeNodes } from "../../pkg/src/dep-tree/describe.ts";
import { featuresOf, sceneOf } from "../../pkg/src/dep-tree/scene.ts";
import { HEIGHTS, type Measure } from "../../pkg/src/dep-tree/shapes.ts";
import { escapeTex } from "../../pkg/src/dep-tree/tex-text.ts";
import { toTikz } from "../../pkg/src/dep-tree/tikz.ts";
import { treePositionsOf } from "../../pkg/src/dep-tree/tree-positions.ts";
import { FULL_SENTENCE } from "../support/trees.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const measure: Measure = (_, text) => 7 * text.length;

const text = fc.nat(16).map((length) => "x".repeat(length + 1));
const arc = fc.record({ head: fc.nat(), label: text, tag: text });
const word = fc.record({
  form: text,
  arcs: fc.tuple(arc, arc, arc),
  enhanced: fc.array(arc, { maxLength: 3 }),
  token: fc.option(text, { freq: 2 }),
  emptyNode: fc.option(text, { freq: 2 }),
});

/** Any heads at all, with multiword tokens, empty nodes, enhanced arcs, and up to three trees. */
const sentences = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 20, size: "max" }), fc.boolean(), fc.boolean())
  .map(([words, hasGold, hasRival]) => {
    const idOf = (head: number) => head % (words.length + 1);
    const analysis = (which: 0 | 1 | 2) => ({
      heads: words.map(({ arcs }, at) =>
        idOf(arcs[which].head) === at + 1 ? 0 : idOf(arcs[which].head),
      ),
      labels: words.map(({ arcs }) => arcs[which].label),
      upos: words.map(({ arcs }) => arcs[which].tag),
    });
    const rows = words.flatMap(({ form, enhanced, token, emptyNode }, at) => {
      const deps = enhanced.map(({ head, label }) => `${idOf(head)}:${label}`).join("|") || "_";
      const row = (id: string, form: string) => [
        id,
        form,
        ...Array<string>(6).fill("_"),
        deps,
        "_",
      ];
      return [
        ...(token && at % 2 === 0 ? [row(`${at + 1}-${at + 2}`, token)] : []),
        row(`${at + 1}`, form),
        ...(emptyNode ? [row(`${at + 1}.1`, emptyNode)] : []),
      ];
    });
    return fromTrees({
      forms: words.map(({ form }) => form),
      tree: analysis(0),
      gold: hasGold ? analysis(1) : undefined,
      rival: hasRival ? analysis(2) : undefined,
      conllu: { rows },
    });
  });

test("no text touches another or leaves the picture, in either view and direction", () => {
  const views = fc.constantFrom("arcs" as const, "top-down" as const);
  const property = fc.property(sentences, views, fc.boolean(), (sentence, view, rightToLeft) => {
    const scene = sceneOf(sentence, true);
    const { width, top, height, nodes, tokens } = arrange(scene, view, measure, rightToLeft);
    const edges = nodes.flatMap(({ edges }) => edges);
    assert.equal(edges.length, scene.upper.length + scene.lower.length + scene.enhanced.length);

    const texts = [
      ...[...nodes, ...edges].flatMap(({ texts }) => texts),
      ...tokens.map(({ text }) => text),
    ];
    for (const [index, one] of texts.entries()) {
      assert.ok(Math.abs(one.x - width / 2) <= (width - one.width) / 2);
      assert.ok(Math.abs(one.y - top - height / 2) <= (height - HEIGHTS[one.kind]) / 2);
      for (const other of texts.slice(0, index)) {
        const beside = Math.abs(one.x - other.x) >= (one.width + other.width) / 2;
        const under = Math.abs(one.y - other.y) >= (HEIGHTS[one.kind] + HEIGHTS[other.kind]) / 2;
        if (!beside && !under) assert.fail(`${JSON.stringify(one)} hits ${JSON.stringify(other)}`);
      }
    }
  });
  fc.assert(property, SEEDED);
});

test("an arc is non-projective if it spans a word that its head does not dominate", () => {
  const crossing = (heads: number[]) =>
    treePositionsOf(heads).flatMap((place, at) => (place.nonProjective ? at + 1 : []));
  assert.deepEqual(crossing([2, 0, 4, 2]), []);
  // A hearing is scheduled on the issue today.
  assert.deepEqual(crossing([2, 4, 4, 0, 7, 7, 2, 4]), [7]);
  assert.deepEqual(crossing([3, 0, 2]), [1]);
});

test("a cycle is cut at one of its own words", () => {
  assert.deepEqual(
    treePositionsOf([2, 3, 2]).map(({ depth }) => depth),
    [1, 0, 1],
  );
});

test("a full sentence has its token, its empty node, and the enhanced arcs that are new", () => {
  const sentence = fromConllu(FULL_SENTENCE);
  const { nodes, tokens, enhanced } = sceneOf(sentence, true);
  const form = (node = -1) => nodes[node]?.form;
  assert.deepEqual(featuresOf(sentence), ["multiword", "empty", "enhanced"]);
  assert.deepEqual(tokens, [{ form: "Ann's", first: 0, last: 1 }]);
  assert.deepEqual(
    enhanced.map(({ head, label, dependent }) => `${form(head)} ${label} ${form(dependent)}`),
    ["had nsubj Bo", "got conj:and had", "had obj milk"],
  );
  assert.deepEqual(sceneOf(sentence, false).enhanced, []);
});

test("CoNLL-U comes back as it went in, and without its enhanced graph under another tree", () => {
  assert.equal(toConllu(fromConllu(FULL_SENTENCE.replaceAll("\n", "\r\n"))), FULL_SENTENCE);
  const { forms } = fromConllu(FULL_SENTENCE);
  const tree = { heads: forms.map((_, at) => at) };
  const lines = toConllu(fromTrees({ forms, tree, conllu: FULL_SENTENCE })).split("\n");
  assert.equal(lines[3], "2\t's\thave\tAUX\t_\t_\t1\t_\t_\t_");
  assert.ok(!lines.some((line) => line.startsWith("5.1")));
  const bare = fromTrees({ forms: ["a\tb"], tree: { heads: [0] } });
  assert.equal(toConllu(bare), "1\ta b\t_\t_\t_\t_\t0\t_\t_\t_\n\n");
});

test("words with no heads are drawn without arcs, and malformed CoNLL-U is refused", () => {
  const line = (id: number, head: string) => `${id}\t#\t_\t_\t_\t_\t${head}\t_\t_\t_\n`;
  assert.deepEqual(sceneOf(fromConllu(line(1, "_") + line(2, "_")), true).upper, []);
  assert.throws(() => fromConllu("1 word"), /needs 10 columns, not 1/);
  assert.throws(() => fromConllu(line(1, "2")), /Word 1 cannot have head 2/);
  assert.throws(() => fromConllu(`${line(1, "0")}\n${line(1, "0")}`), /Word 2 has the ID “1”/);
  const short = { forms: ["a"], tree: { heads: [0] }, conllu: FULL_SENTENCE };
  assert.throws(() => fromTrees(short), /1 forms but 6 words/);
});

test("two parsers are held against gold, or else against each other", () => {
  const forms = ["a", "b", "c"];
  const [tree, rival, gold] = [
    { heads: [2, 0, 2] },
    { heads: [3, 0, 2], name: "beam" },
    { heads: [2, 0, 1] },
  ];
  const labels = (sentence: Parameters<typeof sceneOf>[0]) => {
    const { upper, lower } = sceneOf(sentence, false);
    return [upper, lower].map((edges) => edges.map(({ label }) => label || "-").join(""));
  };
  assert.deepEqual(labels({ forms, tree, rival }), ["Δ--", "Δ--"]);
  assert.deepEqual(labels({ forms, tree, rival, gold }), ["--×", "×-×"]);
  const all = { forms, tree, rival, gold };
  assert.equal(
    describeNodes(all, sceneOf(all, false))[0],
    "“a”: dependent of “b”. By beam: dependent of “c”. Wrong head; gold: dependent of “b”.",
  );
});

test("text stays text in TikZ", () => {
  assert.equal(
    escapeTex("50% a&b \\x_#^ [--]\n"),
    String.raw`50\% a\symbol{38}b \textbackslash{}x\_\#\textasciicircum{} {[}{}{-}{}-{]}{} `,
  );
});

test("TikZ counts its columns from the left, and refuses what TeX cannot hold", () => {
  const chain = (words: number) => {
    const forms = Array.from({ length: words }, (_, at) => `w${at + 1}`);
    return sceneOf({ forms, tree: { heads: forms.map((_, at) => at), labels: forms } }, false);
  };
  const arcs = (tikz: string) => tikz.match(/(?<=\])\{\d.*/g);
  assert.deepEqual(arcs(toTikz(chain(3), measure, false)), ["{1}{w1}", "{1}{2}{w2}", "{2}{3}{w3}"]);
  assert.deepEqual(arcs(toTikz(chain(3), measure, true)), ["{3}{w1}", "{3}{2}{w2}", "{2}{1}{w3}"]);
  assert.match(toTikz(chain(3), measure, true), /w3\s.*w2\s.*w1 \\\\/s);
  assert.throws(() => toTikz(chain(500), measure, false), /wider than TeX can draw/);
});

test("a rail gathers the arcs of a word that is narrower than they are", () => {
  const forms = Array<string>(12).fill("a");
  const heads = forms.map((_, word) => Math.min(word, 1));
  const scene = sceneOf(fromTrees({ forms, tree: { heads } }), false);
  const { nodes } = arrange(scene, "arcs", () => 8, false);
  assert.deepEqual(
    nodes.map(({ rails }) => rails.length),
    [1, ...Array<number>(11).fill(0)],
  );
});
