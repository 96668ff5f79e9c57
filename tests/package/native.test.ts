import assert from "node:assert/strict";
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { execa } from "execa";
import { Treefold } from "treefold";
import { readInput, sampleSentences } from "../support/data.ts";
import { debugProgram, scratchFolder } from "../support/program.ts";
import { runShellExample } from "../support/readme.ts";
import { sample } from "../support/paths.ts";

const program = await debugProgram();

test("native and wasm give the same model bytes and the same parses", async (context) => {
  const native = execa({ stripFinalNewline: false });
  const folder = await scratchFolder(context);
  const [train, modelFile] = [path.join(folder, "train"), path.join(folder, "model")];
  await writeFile(train, sampleSentences(0, 80));
  await native`${program} train ${train} -o ${modelFile} --seed 5`;
  const { stdout: nativeParse } = await native`${program} parse ${modelFile} ${sample}`;

  const treefold = new Treefold();
  const files = [readInput(train)];
  const { model } = await treefold.run({ kind: "training", files, settings: { seed: 5 } });

  // Not `deepEqual`, which would print megabytes on failure.
  assert.ok((await readFile(modelFile)).equals(model), "the model files differ");
  assert.equal(await treefold.parse(model, readInput(sample)), nativeParse);
});

test("the README's commands work", async (context) => {
  await runShellExample(await scratchFolder(context), path.dirname(program));
});

test("a write that fails half way leaves the old file, and no other", async (context) => {
  const cwd = await scratchFolder(context);
  await writeFile(path.join(cwd, "train"), sampleSentences(0, 20));
  await execa({ cwd })`${program} train train -o model --parser first-order --tags gold`;
  const old = await readFile(path.join(cwd, "model"));

  // Writes fail after the first block, as on a full disk.
  const script = `trap "" XFSZ; ulimit -f 1; "$0" train train -o model --parser greedy --tags gold`;
  const { exitCode, stderr } = await execa({ cwd, reject: false })`sh -c ${script} ${program}`;

  assert.equal(exitCode, 1);
  assert.match(stderr, /model: File too large/);
  assert.ok(old.equals(await readFile(path.join(cwd, "model"))));
  assert.deepEqual((await readdir(cwd)).sort(), ["model", "train"]);
});
