import assert from "node:assert/strict";
import { after, test } from "node:test";
import { InputError, type Query, Treefold } from "treefold";
import { BROKEN, conllu, sampleSentences, textInput } from "../support/data.ts";

const treefold = new Treefold({ workers: 1 });
after(() => treefold.close());

const sample = [textInput("sample.conllu", sampleSentences(0, 60))];
const faulty = textInput("faulty.conllu", BROKEN + conllu(["Hush", "INTJ", 0, "root"]));

test("a view divides the data as a study does", async () => {
  const { train, dev, test } = await treefold.describe(sample, { seed: 3 });
  const { roles } = await treefold.browse(sample, { seed: 3 }).profile();
  assert.deepEqual(
    roles.map(({ words }) => words),
    [train.words, dev.words, test.words],
  );
});

test("views take turns in a worker, and outlive it", async () => {
  const [one, other] = [
    treefold.browse(sample, { seed: 1 }),
    treefold.browse([faulty], { seed: 1 }),
  ];
  const found = await Promise.all([one, other, one].map((view) => view.search()));
  assert.deepEqual(
    found.map(({ sentences, page }) => [sentences, page.length]),
    [
      [60, 50],
      [1, 1],
      [60, 50],
    ],
  );

  const stop = new AbortController();
  const stopped = treefold.run(
    { kind: "training", files: sample, settings: {} },
    { signal: stop.signal, onProgress: () => stop.abort() },
  );
  await assert.rejects(stopped, { name: "AbortError" });
  assert.equal((await one.search({ offset: 55 })).page.length, 5);
  await assert.rejects(one.search({ offset: "x" } as unknown as Query), InputError);
});

test("an excerpt is numbered as diagnostics are", async () => {
  const [{ line, text } = assert.fail()] = (await treefold.check(faulty)).diagnostics;
  assert.deepEqual(await treefold.excerpt(faulty, { first: line, last: line + 1 }), [text, ""]);
  assert.deepEqual(await treefold.excerpt(faulty, { first: 90, last: 99 }), []);
});
