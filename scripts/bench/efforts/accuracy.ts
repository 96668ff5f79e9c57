// Each effort's accuracy and calibration, natively. Nothing here is timed.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import type { Scores } from "treefold";
import { announce } from "../../lib/shell.ts";
import type { Meter } from "../scaling.ts";
import type { EffortTarget } from "../targets.ts";

export const HUNGARIAN = "ud-1.2/hu";
export const TREEBANKS = [HUNGARIAN, "ud-2.16/ug_udt", "ud-2.16/fr_partut", "ud-2.16/cs_cltt"];
export const FEW_SENTENCES = [60, 125, 500];
/** It has the largest test file of those with over 500 training sentences. */
export const SAMPLED = "ud-2.16/ug_udt";
/** On fewer words, chance alone gives a calibration error near the target. */
export const FEWEST_CALIBRATED = 5_000;
const BINS = 10;

export interface Accuracy {
  las: number;
  calibrationError?: number;
}

export class Scorer {
  constructor(
    readonly folder: string,
    readonly meter: Meter,
  ) {}

  file(treebank: string, role: string): string {
    return path.join(this.folder, `${treebank}-ud-${role}.conllu`);
  }

  /** Trains on the whole treebank, or on its first sentences. */
  async score(target: EffortTarget, treebank: string, sentences = Infinity): Promise<Accuracy> {
    announce(`${target.name} on ${treebank}`);
    const [dev, test] = [this.file(treebank, "dev"), this.file(treebank, "test")];
    const all = (await readFile(this.file(treebank, "train"), "utf8")).split(/(?<=\n\r?\n)/);
    const train = await this.meter.file("train.conllu", all.slice(0, sentences).join(""));
    const model = path.join(this.meter.scratch, "effort.model");
    const options = Object.entries(target.settings).map(([name, value]) => `--${name}=${value}`);
    await this.meter.run("train", train, "--dev", dev, "-o", model, ...options);

    const confidence = "effort" in target.settings ? ["--confidence"] : [];
    const parsed = (await execa(this.meter.program, ["parse", model, test, ...confidence])).stdout;
    const arcs = markedArcs(await readFile(test, "utf8"), parsed);
    return {
      las: await this.las(test, parsed),
      calibrationError: arcs.length > FEWEST_CALIBRATED ? calibrationError(arcs) : undefined,
    };
  }

  async las(test: string, input: string): Promise<number> {
    const { stdout } = await execa(this.meter.program, ["eval", test, "-", "--json"], { input });
    return (JSON.parse(stdout) as Scores).las;
  }
}

interface Arc {
  confidence: number;
  isRight: boolean;
}

/** The arcs that have a confidence. */
function markedArcs(gold: string, parsed: string): Arc[] {
  const words = (text: string) => (text.match(/^\d+\t.*/gm) ?? []).map((line) => line.split("\t"));
  const goldHeads = words(gold).map((columns) => columns[6]);
  return words(parsed).flatMap((columns, at) => {
    const confidence = /Confidence=([\d.]+)/.exec(columns[9] ?? "")?.[1];
    return confidence ? [{ confidence: +confidence, isRight: columns[6] === goldHeads[at] }] : [];
  });
}

/** The mean gap between confidence and accuracy, in bins of equal width that weigh by their size. */
function calibrationError(arcs: Arc[]): number {
  const gaps = new Map<number, number>();
  for (const { confidence, isRight } of arcs) {
    const bin = Math.min(Math.floor(confidence * BINS), BINS - 1);
    gaps.set(bin, (gaps.get(bin) ?? 0) + confidence - Number(isRight));
  }
  return [...gaps.values()].reduce((sum, gap) => sum + Math.abs(gap), 0) / arcs.length;
}
