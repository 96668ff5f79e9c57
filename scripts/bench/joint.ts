// The joint parser, at the default settings: it takes too long to be measured as the others are.
import { stat } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import type { Scores } from "treefold";
import { announce } from "../lib/shell.ts";
import type { Bench } from "./browser.ts";
import type { Meter } from "./scaling.ts";

const TREEBANKS = ["ud-1.2/hu", "ud-2.16/ug_udt", "ud-2.16/fr_partut", "ud-2.16/cs_cltt"];

export interface JointFigures {
  scores: (Scores & { treebank: string })[];
  meanLas: number;
  /** These three are of Hungarian. */
  trainingSeconds: number;
  wordsPerSecond: number;
  megabytes: number;
}

export async function measureJoint(
  folder: string,
  meter: Meter,
  bench: Bench,
): Promise<JointFigures> {
  announce("joint");
  const file = (treebank: string, role: string) =>
    path.join(folder, `${treebank}-ud-${role}.conllu`);
  const model = (treebank: string) =>
    path.join(meter.scratch, `joint-${path.basename(treebank)}.model`);
  const score = async (treebank: string) => {
    await meter.run("train", file(treebank, "train"), "-o", model(treebank), "--parser", "joint");
    const test = file(treebank, "test");
    const { stdout } = await execa(meter.program, ["parse", model(treebank), test]).pipe(
      meter.program,
      ["eval", test, "-", "--json"],
    );
    return { treebank: path.basename(treebank), ...(JSON.parse(stdout) as Scores) };
  };
  // Nothing is timed here, and one training keeps only one core busy.
  const scores = await Promise.all(TREEBANKS.map(score));

  const [train, hungarian] = [file("ud-1.2/hu", "train"), model("ud-1.2/hu")];
  const training = await bench.onTwoWorkers([train], {
    kind: "training",
    settings: { parser: "joint" },
  });
  return {
    scores,
    meanLas: scores.reduce((sum, { las }) => sum + las, 0) / scores.length,
    trainingSeconds: training.seconds,
    wordsPerSecond: await bench.measure("modelRate", { model: hungarian, text: train }),
    megabytes: (await stat(hungarian)).size / 1e6,
  };
}
