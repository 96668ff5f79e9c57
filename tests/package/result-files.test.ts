import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { execa } from "execa";
import * as wasm from "../../pkg/wasm/treefold.js";
import { root } from "../support/paths.ts";
import { sampleSentences, textInput } from "../support/data.ts";
import { debugProgram, scratchFolder } from "../support/program.ts";

wasm.initSync({ module: await readFile(path.join(root, "pkg/wasm/treefold_bg.wasm")) });

const files = [
  textInput("x-train.conllu", sampleSentences(0, 40)),
  textInput("x-dev.conllu", sampleSentences(40, 50)),
  textInput("x-test.conllu", sampleSentences(50, 65)),
];

const program = await debugProgram();
const native = async (...args: string[]) =>
  (await execa(program, args, { stripFinalNewline: false })).stdout;

test("a sweep begun natively ends in wasm, with the same exports", async (context) => {
  const folder = await scratchFolder(context);
  for (const { name, bytes } of files) await writeFile(path.join(folder, name), bytes);
  const file = (role: string) => path.join(folder, `x-${role}.conllu`);
  const data = [file("train"), "--dev", file("dev"), "--test", file("test")];
  const grid = ["--tags", "gold,folds:10,mixed", "--runs", "3", "--simulated", "4"];
  let results = await native("sweep", ...data, ...grid, "--shard", "1/2");

  const train_tags: wasm.TrainTags[] = ["gold", "folds:10", "mixed"];
  const study = new wasm.Study({
    kind: "sweep",
    files,
    settings: { train_tags, runs: 3, simulated: 4 },
  });
  assert.equal(study.storage()?.header, results.slice(0, results.indexOf("\n") + 1));
  const resumed = study.resume(textInput("results", results));
  assert.deepEqual(
    resumed.map(({ job }) => job),
    [0, 2, 4, 6],
  );
  const rest = [1, 3, 5].map((job) => study.run(job, []));
  results += rest.map(({ record }) => record).join("");

  const summary = wasm.mergeResults([textInput("results", results)]);
  assert.deepEqual(study.summary([...resumed, ...rest].map(({ outcome }) => outcome)), summary);
  const { json, tables } = wasm.exportSummary({ kind: "sweep", summary });
  assert.equal(json, await native("sweep", ...data, ...grid, "--json"));
  assert.equal(tables[0]?.csv, await native("sweep", ...data, ...grid, "--csv"));

  const curve = new wasm.Study({
    kind: "learning-curve",
    files: files.map((file, at) => ({ ...file, role: at === 0 ? "train" : "test" })),
    settings: { expected_accuracy: 60, runs: 2 },
  });
  const curveSummary = curve.summary(
    [0, 1].map((job) => curve.run(job, []).outcome),
  ) as wasm.CurveSummary;
  assert.equal(
    wasm.exportSummary({ kind: "learning-curve", summary: curveSummary }).json,
    await native("find-p", file("train"), "--accuracy", "60", "--runs", "2", "--json"),
  );

  const parser = new wasm.Study({
    kind: "parser-curve",
    files: files.slice(0, 1),
    settings: { runs: 1 },
  });
  const outcomes = parser.plan().map((_, job) => parser.run(job, []).outcome);
  const parserSummary = parser.summary(outcomes) as wasm.ParserCurveSummary;
  assert.equal(
    wasm.exportSummary({ kind: "parser-curve", summary: parserSummary }).json,
    await native("parser-curve", file("train"), "--runs", "1", "--json"),
  );
});
