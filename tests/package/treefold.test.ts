import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { execa } from "execa";
import {
  type CurveSummary,
  InputError,
  type Progress,
  type StudySpec,
  type SweepSummary,
  Treefold,
  TreefoldError,
} from "treefold";
import { judgeArc } from "../../pkg/src/dep-tree/verdict.ts";
import { root } from "../support/paths.ts";
import { BROKEN, sampleSentences, textInput } from "../support/data.ts";

const train = textInput("small-train.conllu", sampleSentences(0, 60));
const gold = textInput("small-test.conllu", sampleSentences(60, 80));
const files = [train, gold];
const sweep = {
  kind: "sweep",
  files,
  settings: { train_tags: ["gold", "folds:3", "linear:50"], runs: 2, seed: 7 },
} satisfies StudySpec;

const treefold = new Treefold({ workers: 2 });
after(() => treefold.close());

test("check counts sentences and suggests a role from the name", async () => {
  const report = await treefold.check(gold);
  assert.equal(report.sentences, 20);
  assert.equal(report.role, "test");
  assert.deepEqual(report.diagnostics, []);
});

test("check reports a bad line instead of rejecting", async () => {
  const { diagnostics } = await treefold.check(textInput("broken.conllu", BROKEN));
  assert.deepEqual(
    diagnostics.map(({ line, severity }) => ({ line, severity })),
    [{ line: 2, severity: "error" }],
  );
});

test("describe splits a lone file without losing a sentence", async () => {
  const parts = await treefold.describe([train], { seed: 1 });
  assert.ok(parts.test.sentences > 0);
  assert.equal(parts.train.sentences + parts.dev.sentences + parts.test.sentences, 60);
});

test("a trained model parses its own training data better than new data", async () => {
  const { model } = await treefold.run({ kind: "training", files, settings: {} });
  const [seen, unseen] = await Promise.all(
    files.map(async (file) =>
      treefold.evaluate(file, textInput("parsed", await treefold.parse(model, file))),
    ),
  );
  assert.ok(seen && unseen && seen.uas > unseen.uas);

  const withGoldTags = await treefold.parse(model, gold, { keep_tags: true });
  assert.equal((await treefold.evaluate(gold, textInput("parsed", withGoldTags))).upos, 100);
});

test("progress rises from no jobs to all, and ends on the result", async () => {
  const reports: Progress<SweepSummary>[] = [];
  const summary = await treefold.run(sweep, { onProgress: (report) => reports.push(report) });

  const counts = reports.map(({ done }) => done);
  assert.deepEqual(
    counts,
    [...new Set(counts)].sort((a, b) => a - b),
  );
  assert.equal(counts[0], 0);
  assert.ok(reports.some(({ done, total, summary }) => done < total && summary.points.length > 0));
  assert.deepEqual(reports.at(-1), { done: counts.at(-1), total: counts.at(-1), summary });
});

test("a long study reports progress more often than it summarises", async () => {
  const reports: Progress<CurveSummary>[] = [];
  const summary = await treefold.run(
    { kind: "learning-curve", files, settings: { runs: 100 } },
    { onProgress: (report) => reports.push(report) },
  );
  const summaries = new Set(reports.map((report) => report.summary));
  assert.ok(summaries.size > 2 && summaries.size < reports.length);
  assert.equal(reports.at(-1)?.summary, summary);
  assert.equal(summary.points[0]?.runs, 100);
});

test("a model's two networks report their epochs together, and stop within one", async () => {
  const spec: StudySpec = {
    kind: "training",
    files: [textInput("tiny.conllu", sampleSentences(0, 6))],
  };
  const told: { done: number; total: number }[] = [];
  await treefold.run(spec, { onProgress: ({ epochs }) => epochs && told.push(epochs) });
  const total = told[0]?.total ?? NaN;
  assert.deepEqual(told.at(-1), { done: total, total });
  assert.deepEqual([...new Set(told.map(({ done }) => done))], [...Array(total + 1).keys()]);

  const stop = new AbortController();
  const onProgress = (it: Progress<unknown>) => it.epochs?.done === 2 && stop.abort("enough");
  await assert.rejects(treefold.run(spec, { onProgress, signal: stop.signal }), /enough/);
});

test("a sweep of `joint` counts the epochs of all its trainings from the first on", async () => {
  const spec: StudySpec = {
    kind: "sweep",
    files: [textInput("tiny.conllu", sampleSentences(0, 12))],
    settings: { parser: "joint", train_tags: ["gold", "folds:2", "folds:3"], runs: 1 },
  };
  const totals = new Set<number>();
  await treefold.run(spec, { onProgress: ({ epochs }) => epochs && totals.add(epochs.total) });
  assert.deepEqual([...totals], [3 * 88]);
});

test("the number of workers changes nothing", async () => {
  const [alone, together] = await Promise.all(
    [1, 3].map(async (workers) => {
      const pool = new Treefold({ workers });
      const results = await Promise.all([
        pool.run(sweep),
        pool.run({ kind: "comparison", files, settings: { seed: 7 } }),
        pool.run({ kind: "training", files, settings: { seed: 7 } }),
      ]);
      pool.close();
      return results;
    }),
  );
  assert.deepEqual(alone, together);
});

test("aborting rejects with the signal's reason and spares other calls", async () => {
  const controller = new AbortController();
  const reason = new Error("enough");
  let reportsAfterAbort = 0;
  const aborted = treefold.run(sweep, {
    signal: controller.signal,
    onProgress({ done }) {
      if (controller.signal.aborted) reportsAfterAbort += 1;
      if (done > 0) controller.abort(reason);
    },
  });
  const spared = treefold.run(sweep);

  await assert.rejects(aborted, (error) => error === reason);
  assert.deepEqual(await spared, await treefold.run(sweep));
  assert.equal(reportsAfterAbort, 0);
  await assert.rejects(treefold.check(gold, controller), (error) => error === reason);
});

test("an error thrown by the progress callback ends the study", async () => {
  const onProgress = ({ done }: { done: number }) => assert.equal(done, 0, "from the callback");
  await assert.rejects(treefold.run(sweep, { onProgress }), /from the callback/);
});

test("bad input rejects with an InputError that names the file and line", async () => {
  const study = { ...sweep, files: [textInput("broken.conllu", BROKEN)] };
  await assert.rejects(treefold.run(study), (error) => {
    assert.ok(error instanceof InputError);
    assert.match(error.message, /broken\.conllu\D+2/);
    assert.deepEqual([error.file, error.line], ["broken.conllu", 2]);
    return true;
  });
  await assert.rejects(treefold.parse(new Uint8Array([1, 2, 3]), gold), InputError);
  assert.throws(() => new Treefold({ workers: 0 }), InputError);
});

test("a setting may be undefined, and a bad argument is named", async () => {
  const training = (settings: object) => treefold.run({ kind: "training", files, settings });
  const plain = { parser: "greedy", tags: "gold", tagger: "tnt" };
  const { model } = await training(plain);
  assert.deepEqual((await training({ ...plain, seed: undefined })).model, model);

  const refusals = [
    [() => training({ seed: "7" }), /^seed: invalid type: string "7"/],
    [() => training({ seed: NaN }), /^seed: invalid value: NaN/],
    [() => training({ members: ["greedy", 2] }), /^members: /],
    [() => training({ sead: 7 }), /^unknown field `sead`, expected `seed`$/],
    [() => treefold.run({ files } as never), /^missing field `kind`$/],
    [() => treefold.parse(undefined as never, gold), /bytes must be a Uint8Array$/],
    [() => treefold.check({ name: "a", bytes: "text" as never }), /bytes must be a Uint8Array$/],
  ] as const;
  for (const [call, message] of refusals)
    await assert.rejects(call, { name: "InputError", message });
});

test("every method refuses an option that it does not know", async () => {
  const [bytes, odd] = [new Uint8Array(), { keepTags: true } as never];
  const view = treefold.browse(files, { seed: 1 });
  const calls = {
    check: () => treefold.check(gold, odd),
    describe: () => treefold.describe(files, odd),
    describeModel: () => treefold.describeModel(gold, odd),
    readText: () => treefold.readText(gold, odd),
    load: () => treefold.load(bytes, odd),
    readConllu: () => treefold.readConllu(gold, odd),
    writeConllu: () => treefold.writeConllu([], odd),
    tokenize: () => treefold.tokenize("", odd),
    excerpt: () => treefold.excerpt(gold, odd),
    run: () => treefold.run(sweep, odd),
    mergeResults: () => treefold.mergeResults(files, odd),
    exportSummary: () => treefold.exportSummary({} as never, odd),
    parse: () => treefold.parse(bytes, gold, odd),
    parseByMember: () => treefold.parseByMember(bytes, gold, odd),
    collectBallots: () => treefold.collectBallots({ gold, parsers: [] }, odd),
    reportBallots: () => treefold.reportBallots(bytes, odd),
    combine: () => treefold.combine(bytes, {}, odd),
    reweigh: () => treefold.reweigh(bytes, bytes, {}, odd),
    pairByName: () => treefold.pairByName([], [], odd),
    explain: () => treefold.explain(bytes, {}, odd),
    evaluate: () => treefold.evaluate(gold, gold, odd),
    compare: () => treefold.compare(gold, [gold], odd),
    alignSentences: () => treefold.alignSentences(gold, gold, odd),
    trace: () => treefold.trace({} as never, odd),
    analyseErrors: () => treefold.analyseErrors([], [], odd),
    inventory: () => treefold.inventory(gold, odd),
    slips: () => treefold.slips("", {} as never, odd),
    openForAnnotation: () => treefold.openForAnnotation(gold, odd),
    editSentence: () => treefold.editSentence("", {} as never, {} as never, odd),
    reviewSentence: () => treefold.reviewSentence("", {} as never, odd),
    freshSeed: () => treefold.freshSeed(odd),
  } satisfies Record<Exclude<keyof Treefold, "browse" | "close">, unknown>;
  const refusal = { name: "InputError", message: /^unknown option `keepTags`, expected/ };
  for (const call of [...Object.values(calls), () => view.profile(odd), () => view.search({}, odd)])
    await assert.rejects(call, refusal);
  assert.throws(() => treefold.browse(files, odd), refusal);
  assert.throws(() => new Treefold(odd), refusal);
});

test("a misspelt or mistyped key is named with the right one, in one short line", async () => {
  const text = sampleSentences(0, 60) as never;
  const parse = (options: object) => treefold.parse(new Uint8Array(), gold, options);
  const run = (more: object) => treefold.run({ ...sweep, ...more });
  const refusals = [
    [() => parse({ keepTags: true }), /`keepTags`.*`keep_tags`/],
    [
      () => parse({ keep_tags: "true" }),
      /^keep_tags must be true or false, not the string "true"$/,
    ],
    [() => parse({ signal: new AbortController() }), /^signal must be an AbortSignal/],
    [() => parse(text), /^the options must be an object/],
    [() => treefold.run(sweep, { store: {} as never }), /^store must be an object with/],
    [() => treefold.describe(files, {} as never), /^seed must be a whole number/],
    [() => run({ prog: gold }), /^unknown field `prog`, expected `proj`$/],
    [() => run({ seed: 7 }), /^unknown field `seed`, expected one of .*`settings`$/],
    [() => run({ onProgress: () => 0 }), /belong in the options/],
    [() => run({ kind: "sweap" }), /^kind: unknown variant `sweap`, expected `sweep`$/],
    [() => run({ settings: { trainTags: [] } }), /`trainTags`, expected `train_tags`$/],
    [() => run({ settings: { parser: text } }), /^parser: unknown variant/],
    [() => run({ settings: { train_tags: [text] } }), /^train_tags: /],
    [() => run({ settings: { runs: text } }), /^runs: invalid type: string .*…", expected/],
    [() => run({ settings: [] }), /^settings: invalid type: list, expected an object$/],
    [() => run({ files: [text] }), /^files: invalid type: string, expected a file, as/],
    [() => run({ files: text }), /^files: invalid type: string/],
    [() => treefold.check(text), /^invalid type: string, expected a file, as { name, bytes }$/],
    [() => treefold.describe(text, { seed: 1 }), /^files must be a list, not the string/],
    [() => treefold.collectBallots({ gold, parsers: [], tset: gold } as never), /`test`$/],
  ] as const;
  for (const [call, message] of refusals) {
    await assert.rejects(call, { name: "InputError", message });
    await assert.rejects(call, { message: /^.{1,250}$/ });
  }
});

test("parsing is not stopped by the old heads, and takes a packed model", async () => {
  const settings = { parser: "greedy", tags: "gold", tagger: "tnt" } as const;
  const { model } = await treefold.run({ kind: "training", files, settings });
  const text = (...heads: string[]) => {
    const lines = heads.map((head, at) => `${at + 1}\tw\t_\t_\t_\t_\t${head}\t_\t_\t_\n`);
    return textInput("stale", lines.join(""));
  };
  const clean = await treefold.parse(model, text("_", "_", "_"));
  assert.equal(await treefold.parse(gzipSync(model), text("2", "1", "9")), clean);
  assert.equal((await treefold.parseByMember(model, text("2", "1", "x"))).conllu, clean);
});

test("a file may have any other keys, and a seed may be a BigInt", async () => {
  const odd = { ...gold, name: "half \ud83d", size: 1n, parent: {} };
  odd.parent = odd;
  assert.equal((await treefold.check(odd)).sentences, 20);
  assert.equal((await treefold.check({ ...gold, bytes: [...gold.bytes] as never })).sentences, 20);
  const [big, plain] = [7n as never, 7].map((seed) => treefold.describe([train], { seed }));
  assert.deepEqual(await big, await plain);
});

test("scores come with what makes them void", async () => {
  assert.equal((await treefold.evaluate(gold, gold)).warnings, undefined);
  const untagged = textInput("bare", "1\ta\t_\t_\t_\t_\t0\troot\t_\t_\n\n");
  assert.deepEqual((await treefold.evaluate(untagged, untagged)).warnings, [
    "bare:1: UPOS is blank throughout the file, so it can neither train a tagger nor score one",
  ]);
});

test("a file that its folder's name keeps out of training is named in the result", async () => {
  const files = [
    textInput("corpus/a.conllu", sampleSentences(0, 12)),
    textInput("test/b.conllu", sampleSentences(12, 20)),
  ];
  const { notes } = await treefold.run({ kind: "training", files, settings: { parser: "greedy" } });
  assert.deepEqual(notes, [
    "test/b.conllu is left out, because its folder's name makes it test data. Give it a role to change that.",
  ]);
});

test("fresh seeds differ", async () => {
  const seeds = await Promise.all([1, 2, 3].map(() => treefold.freshSeed()));
  assert.ok(new Set(seeds).size > 1);
});

test("closing rejects calls in flight and later ones", async () => {
  const closing = new Treefold();
  const inFlight = closing.run(sweep);
  closing.close();
  await assert.rejects(inFlight, TreefoldError);
  await assert.rejects(closing.check(gold), TreefoldError);
});

test("idle workers do not keep Node alive, and busy ones do", async () => {
  const script = `
    import { Treefold } from "treefold";
    const treefold = new Treefold();
    await treefold.freshSeed();
    await treefold.freshSeed();
    console.log(process.getActiveResourcesInfo().filter((kind) => /Timeout|MessagePort/.test(kind)));`;
  const { stdout } = await execa({ cwd: root })`node --input-type=module --eval ${script}`;
  assert.equal(stdout, "[]");
});

test("<dep-tree> marks as wrong the arcs that LAS counts as wrong", async () => {
  const labels = ["nmod", "nmod:poss", "nmod:a:b", "nmodx", "obj"];
  const arcs = [0, 1].flatMap((head) => labels.map((label) => ({ head, label })));
  const pairs = [...arcs, { head: 1, label: "_" }].flatMap((gold) =>
    arcs.map((tree) => ({ gold, tree })),
  );
  const annotation = (side: "gold" | "tree") => ({
    upos: ["X", ...pairs.map(() => "X")],
    heads: [0, ...pairs.map((pair) => pair[side].head)],
    labels: ["root", ...pairs.map((pair) => pair[side].label)],
  });
  const both = { gold: annotation("gold"), tree: annotation("tree") };
  const { overall } = await treefold.analyseErrors([both.gold], [both.tree]);
  const marked = overall.words.filter((word) => judgeArc(both, word) !== "right");
  assert.deepEqual(marked, overall.wrong);
  assert.ok(marked.length > 0 && marked.length < pairs.length);
});
