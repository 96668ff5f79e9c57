// How near the joint network's training comes to the arithmetic that wasm can do.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { root } from "../../lib/paths.ts";
import { run } from "../../lib/shell.ts";
import { WASM_TARGET } from "../../lib/toolchain.ts";
import type { Bench } from "../browser.ts";

/** In GFLOP/s. */
export interface Arithmetic {
  training: number;
  peak: number;
}

export async function measureArithmetic(
  bench: Bench,
  train: string,
  scratch: string,
): Promise<Arithmetic> {
  const [source, module] = [
    path.join(root, "scripts/bench/efforts/peak.rs"),
    path.join(scratch, "peak.wasm"),
  ];
  const options = ["--edition=2024", "--crate-type=cdylib", "-O", "-Ctarget-feature=+simd128"];
  await run`rustc ${options} --target ${WASM_TARGET} ${source} -o ${module}`;

  // The machine's speed drifts, so the peak is taken on both sides of the training.
  const before = await bench.measure("peak", module);
  const { seconds, epochs } = await bench.measure("network", train);
  const peak = Math.max(before, await bench.measure("peak", module));

  const conllu = await readFile(train, "utf8");
  const words = (conllu.match(/^\d+\t.*/gm) ?? []).map((line) => line.split("\t"));
  const rows = words.length + words.filter(([id]) => id === "1").length;
  const labels = new Set(words.map((columns) => columns[7])).size;
  // A weight is multiplied and added once on the way forward, and twice on the way back.
  return { training: (6 * denseWeights(labels) * rows * epochs) / seconds / 1e9, peak };
}

/** Those of `src/parser/joint/`. Only matrix products count: not gates, arcs, embeddings or Adam. */
function denseWeights(labels: number): number {
  const [units, spanFeatures, tags] = [64, 64, 64];
  const biLstm = (inputs: number) => 2 * (inputs + units) * 4 * units;
  const roles = 2 * (2 * units) * units;
  const arcScorer = roles + units * units + 2 * units * spanFeatures;
  const labelScorer = roles + 3 * units * labels;
  return biLstm(units) + biLstm(2 * units) + arcScorer + labelScorer + 2 * units * tags;
}
