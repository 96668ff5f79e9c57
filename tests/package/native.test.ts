import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { execa } from "execa";
import { Treefold } from "treefold";
import { root, sample } from "../../scripts/lib/paths.ts";
import { readInput } from "../support/data.ts";

const native = (...args: string[]) =>
  execa({ cwd: root, stripFinalNewline: false })`cargo run --quiet -- ${args}`;

test("native and wasm give the same model bytes and the same parses", async (context) => {
  const folder = await mkdtemp(path.join(tmpdir(), "treefold-"));
  context.after(() => rm(folder, { recursive: true }));
  const modelFile = path.join(folder, "model");
  await native("train", sample, "-o", modelFile, "--seed", "5");
  const { stdout: nativeParse } = await native("parse", modelFile, sample);

  const treefold = new Treefold();
  const file = readInput(sample);
  const { model } = await treefold.run({ kind: "training", files: [file], settings: { seed: 5 } });

  // Not `deepEqual`, which would print megabytes on failure.
  assert.ok((await readFile(modelFile)).equals(model), "the model files differ");
  assert.equal(await treefold.parse(model, file), nativeParse);
});
