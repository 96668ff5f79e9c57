// The parts of the page that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { digest } from "../../www/src/lib/digest.ts";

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
