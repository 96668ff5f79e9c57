import assert from "node:assert/strict";
import { after, test } from "node:test";
import { InputError, type ResultStore, type StudySpec, Treefold } from "treefold";
import { sampleSentences, textInput } from "../support/data.ts";

const sweep = {
  kind: "sweep",
  files: [textInput("small-train.conllu", sampleSentences(0, 50))],
  settings: { train_tags: ["gold", "folds:3", "linear:50"], runs: 2 },
} satisfies StudySpec;

const treefold = new Treefold({ workers: 2 });
after(() => treefold.close());

function memoryStore() {
  const texts = new Map<string, string>();
  const read = (fingerprint: string) => texts.get(fingerprint) ?? "";
  const store: ResultStore = {
    read,
    append: (fingerprint, lines) => void texts.set(fingerprint, read(fingerprint) + lines),
  };
  return { store, texts };
}

/** The summary, and how many jobs were done before any ran. */
async function runWith(store: ResultStore, study: typeof sweep = sweep) {
  let resumed: number | undefined;
  const summary = await treefold.run(study, {
    store,
    onProgress: ({ done }) => (resumed ??= done),
  });
  return { summary, resumed };
}

test("a cancelled sweep resumes from its store, and ends as an unbroken one does", async () => {
  const { store } = memoryStore();
  const controller = new AbortController();
  const onProgress = ({ done }: { done: number }) => done >= 2 && controller.abort();
  await assert.rejects(treefold.run(sweep, { store, onProgress, signal: controller.signal }));

  const { summary, resumed = 0 } = await runWith(store);
  assert.ok(resumed >= 2 && resumed < 5);
  assert.deepEqual(summary, await treefold.run(sweep));
  assert.deepEqual(await runWith(store), { summary, resumed: 5 });
});

test("a line cut short by a kill costs only its own job", async () => {
  const { store, texts } = memoryStore();
  const { summary } = await runWith(store);
  for (const [fingerprint, text] of texts) texts.set(fingerprint, text.slice(0, -10));

  assert.deepEqual(await runWith(store), { summary, resumed: 4 });
  const files = [...texts].map(([name, text]) => textInput(name, text));
  assert.deepEqual(await treefold.mergeResults(files), summary);
});

test("other settings do not resume from the same store", async () => {
  const { store, texts } = memoryStore();
  await runWith(store);
  const { resumed } = await runWith(store, { ...sweep, settings: { ...sweep.settings, runs: 1 } });
  assert.deepEqual([resumed, texts.size], [0, 2]);
});

test("a store that fails stops the sweep, and a file without results is refused", async () => {
  const store = { read: () => "", append: () => Promise.reject(new Error("disk full")) };
  await assert.rejects(treefold.run(sweep, { store }), /disk full/);
  await assert.rejects(treefold.mergeResults([textInput("empty.jsonl", "")]), InputError);
});

test("a summary exports as JSON, CSV and LaTeX", async () => {
  const summary = await treefold.run(sweep);
  const { json, tables } = await treefold.exportSummary({ kind: "sweep", summary });
  assert.deepEqual(JSON.parse(json), summary);
  const points = tables.find(({ name }) => name === "points");
  assert.equal(points?.csv.trim().split("\n").length, summary.points.length + 1);
  assert.match(points.latex, /\\begin\{tabular\}/);
});
