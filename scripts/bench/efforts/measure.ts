// The efforts and the joint parser, beside UDPipe 1.
import { stat } from "node:fs/promises";
import path from "node:path";
import { announce } from "../../lib/shell.ts";
import type { Bench } from "../browser.ts";
import type { Meter } from "../scaling.ts";
import type { Speed } from "../speed.ts";
import { EFFORT_TARGETS, type EffortTarget, STANDARD, THOROUGH } from "../targets.ts";
import { parseWithUdpipe, type Peer, timeParsito } from "../udpipe.ts";
import { type Accuracy, FEW_SENTENCES, HUNGARIAN, SAMPLED, Scorer, TREEBANKS } from "./accuracy.ts";
import { type Arithmetic, measureArithmetic } from "./arithmetic.ts";

/** All but the accuracies are of Hungarian. */
export interface MeasuredEffort extends Speed {
  target: EffortTarget;
  modelMegabytes: number;
  /** In the order of `TREEBANKS`. */
  accuracies: Accuracy[];
}

export interface EffortFigures {
  efforts: MeasuredEffort[];
  fewSentences: { sentences: number; standard: number; thorough: number }[];
  arithmetic: Arithmetic;
  udpipe: Peer & { las: number };
}

export async function measureEfforts(
  folder: string,
  meter: Meter,
  bench: Bench,
): Promise<EffortFigures> {
  const scorer = new Scorer(folder, meter);
  const [train, test] = [scorer.file(HUNGARIAN, "train"), scorer.file(HUNGARIAN, "test")];
  const parsito = await timeParsito(train, test);
  const efforts: MeasuredEffort[] = [];
  for (const target of EFFORT_TARGETS) {
    announce(`Timing ${target.name}`);
    const model = path.join(meter.scratch, `${target.name}.model`);
    const { seconds, peakMegabytes } = await bench.onTwoWorkers(
      [train, scorer.file(HUNGARIAN, "dev")],
      { kind: "training", settings: target.settings },
      model,
    );
    efforts.push({
      target,
      trainingSeconds: seconds,
      peakMegabytes,
      wordsPerSecond: await bench.measure("modelRate", { model, text: train }),
      modelMegabytes: (await stat(model)).size / 1e6,
      accuracies: [],
    });
  }
  const arithmetic = await measureArithmetic(bench, train, meter.scratch);

  // Nothing more is timed, so UDPipe's whole training can run meanwhile.
  announce("Accuracy");
  const udpipeOutput = parseWithUdpipe(train, test);
  for (const { target, accuracies } of efforts) {
    for (const treebank of TREEBANKS) accuracies.push(await scorer.score(target, treebank));
  }
  const fewSentences = [];
  for (const sentences of FEW_SENTENCES) {
    const las = async (target: EffortTarget) =>
      (await scorer.score(target, SAMPLED, sentences)).las;
    fewSentences.push({ sentences, standard: await las(STANDARD), thorough: await las(THOROUGH) });
  }
  const las = await scorer.las(test, await udpipeOutput);
  return { efforts, fewSentences, arithmetic, udpipe: { ...parsito, las } };
}
