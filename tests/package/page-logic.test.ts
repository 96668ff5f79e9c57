// The parts of the page that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { uasInterval } from "../../www/src/parsers/interval.ts";
import { digest } from "../../www/src/storage/digest.ts";

test("the interval of UAS is that of a mean over sentences", () => {
  // Four sentences of two words score 100, 50, 50 and 0: the standard error is 20.41.
  const predicted = [
    [2, 0],
    [2, 1],
    [2, 1],
    [0, 1],
  ];
  const system = { scores: { uas: 50 }, trees: predicted.map((heads) => ({ heads })) };
  const sentences = predicted.map(() => ({ gold: { heads: [2, 0] } }));
  const ends = uasInterval(...([system, sentences] as Parameters<typeof uasInterval>));
  assert.deepEqual(
    ends?.map((end) => end.toFixed(2)),
    ["9.99", "90.01"],
  );
});

const plan = (text: string) => ({
  bytes: new TextEncoder().encode(text),
  settings: { a: 1, b: 2 },
});

test("a digest depends on every byte, and not on the order of keys", () => {
  const text = "1\tword\t_\n";
  const changed = Array.from(text, (_, at) => `${text.slice(0, at)}x${text.slice(at + 1)}`);
  assert.equal(new Set([text, ...changed].map((it) => digest(plan(it)))).size, text.length + 1);
  assert.equal(digest({ a: 1, b: 2, c: undefined }), digest({ b: 2, a: 1 }));
});

// Users' stored results are found by it. If this fails, write an upgrade: never change the test.
test("a digest is the same in every release", () => {
  assert.equal(digest(plan("Treefold")), "1j-1trgpaa-amotdj");
});
