import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { isRightToLeft } from "../../pkg/src/dep-tree/direction.ts";
import { layOut } from "../../pkg/src/dep-tree/layout.ts";
import { validate } from "../../pkg/src/dep-tree/sentence.ts";
import { judgeArc } from "../../pkg/src/dep-tree/verdict.ts";

const SEEDED = { seed: 1, numRuns: 500 };

/** Any heads at all: crossing arcs, several roots and cycles too. */
const sentences = fc
  .array(fc.record({ head: fc.nat(), width: fc.nat(90), label: fc.nat(120) }), {
    minLength: 1,
    maxLength: 40,
    size: "max",
  })
  .map((words) => ({
    widths: words.map(({ width }) => width),
    links: words.map(({ head, label }, dependent) => {
      const chosen = head % words.length;
      return { dependent, head: chosen === dependent ? undefined : chosen, labelWidth: label };
    }),
  }));

test("a label stays in the picture, on its own arc, and clear of every other arc and label", () => {
  const property = fc.property(sentences, fc.boolean(), (sentence, rightToLeft) => {
    const { width, sides } = layOut(sentence.widths, [sentence.links], rightToLeft);
    const arcs = sides.flat().map((arc) => {
      const half = arc.link.labelWidth / 2;
      const ends = [arc.dependentX, arc.headX ?? arc.dependentX];
      return { ...arc, ends, left: arc.labelX - half, right: arc.labelX + half };
    });
    for (const arc of arcs) {
      assert.ok(0 <= arc.left && arc.right <= width);
      if (arc.headX !== undefined) {
        assert.ok(Math.min(...arc.ends) < arc.left && arc.right < Math.max(...arc.ends));
      }
      for (const other of arcs.filter((other) => other !== arc && other.level >= arc.level)) {
        assert.ok(other.ends.every((x) => x < arc.left || arc.right < x));
        if (other.level === arc.level) assert.ok(other.right < arc.left || arc.right < other.left);
      }
    }
  });
  fc.assert(property, SEEDED);
});

test("words follow each other without overlap, in either direction", () => {
  const property = fc.property(sentences, fc.boolean(), (sentence, rightToLeft) => {
    const { wordXs } = layOut(sentence.widths, [sentence.links], rightToLeft);
    for (let word = 1; word < wordXs.length; word++) {
      const step = ((wordXs[word] ?? NaN) - (wordXs[word - 1] ?? NaN)) * (rightToLeft ? -1 : 1);
      assert.ok(2 * step > (sentence.widths[word] ?? NaN) + (sentence.widths[word - 1] ?? NaN));
    }
  });
  fc.assert(property, SEEDED);
});

test("direction follows most of the words, not the first", () => {
  assert.equal(isRightToLeft(["IBM", "קנתה", "חברה", "."]), true);
  assert.equal(isRightToLeft(["سلام", "means", "peace"]), false);
  assert.equal(isRightToLeft(["1", "."]), false);
});

test("arcs are judged as LAS judges them", () => {
  const sentence = {
    forms: ["a", "b", "c"],
    tree: { heads: [2, 0, 1], labels: ["nmod:poss", "dep", "obj"] },
    gold: { heads: [2, 0, 2], labels: ["nmod", "root", "obj"] },
  };
  assert.deepEqual(
    sentence.forms.map((_, word) => judgeArc(sentence, word)),
    ["right", "wrong-label", "wrong-head"],
  );
});

test("heads that cannot be drawn are refused", () => {
  for (const heads of [[0], [0, 3], [0, 2], [0, -1], [0, 0.5]]) {
    assert.throws(() => validate({ forms: ["a", "b"], tree: { heads } }), RangeError);
  }
});
