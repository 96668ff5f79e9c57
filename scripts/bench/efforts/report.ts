// The tables of docs/efforts.md, and the same figures beside their targets.
import path from "node:path";
import { against, paragraphs, show, table } from "../../lib/markdown.ts";
import { EFFORT_LIMITS } from "../targets.ts";
import { FEWEST_CALIBRATED, SAMPLED, TREEBANKS } from "./accuracy.ts";
import type { EffortFigures, MeasuredEffort } from "./measure.ts";

const meanLas = ({ accuracies }: MeasuredEffort) =>
  accuracies.reduce((sum, { las }) => sum + las, 0) / accuracies.length;

const calibrationErrors = ({ accuracies }: MeasuredEffort) =>
  accuracies.flatMap(({ calibrationError }) => calibrationError ?? []);

const rate = (wordsPerSecond: number) => show(Math.round(wordsPerSecond / 100) * 100);

export function effortTables({ efforts, fewSentences, arithmetic, udpipe }: EffortFigures): string {
  const accuracy = (effort: MeasuredEffort) => [
    `\`${effort.target.name}\``,
    ...effort.accuracies.map(({ las }) => las),
    meanLas(effort),
    calibrationErrors(effort)
      .map((error) => show(error, 3))
      .join(", "),
  ];
  const cost = (effort: MeasuredEffort) => [
    `\`${effort.target.name}\``,
    effort.trainingSeconds,
    rate(effort.wordsPerSecond),
    effort.modelMegabytes,
    show(effort.peakMegabytes),
  ];
  return paragraphs(
    `LAS, and the calibration error on each test file of over ${show(FEWEST_CALIBRATED)} words:`,
    table(
      ["Model", ...TREEBANKS.map((name) => path.basename(name)), "Mean", "Calibration error"],
      [...efforts.map(accuracy), ["UDPipe 1", udpipe.las]],
    ),
    "What Hungarian costs in wasm, and Parsito, UDPipe 1's parser, natively:",
    table(
      ["Model", "Training on 2 workers, s", "Words/s on one", "File, MB", "Peak MB a worker"],
      [
        ...efforts.map(cost),
        ["Parsito, on one thread", udpipe.trainingSeconds, rate(udpipe.wordsPerSecond)],
      ],
    ),
    `LAS from the first training sentences of ${path.basename(SAMPLED)}:`,
    table(
      ["Sentences", "`standard`", "`thorough`"],
      fewSentences.map(({ sentences, standard, thorough }) => [
        show(sentences),
        standard,
        thorough,
      ]),
    ),
    `The network trains at ${show(arithmetic.training, 1)} GFLOP/s in wasm, where SIMD128 multiplies and adds at up to ${show(arithmetic.peak, 1)}.`,
  );
}

export function effortChecks({ efforts, fewSentences, arithmetic, udpipe }: EffortFigures): string {
  const row = (effort: MeasuredEffort) => {
    const { target, trainingSeconds, modelMegabytes, wordsPerSecond, peakMegabytes } = effort;
    const errors = calibrationErrors(effort);
    return [
      target.name,
      against(meanLas(effort), "≥", target.las, 2),
      against(trainingSeconds / udpipe.trainingSeconds, "≤", target.trainingShare, 3),
      against(modelMegabytes, "≤", target.megabytes, 1),
      against(wordsPerSecond / udpipe.wordsPerSecond, "≥", target.parsing, 1),
      against(peakMegabytes, "≤", EFFORT_LIMITS.workerMegabytes),
      errors.map((error) => against(error, "≤", EFFORT_LIMITS.calibrationError, 3)).join(", "),
    ];
  };
  const leads = fewSentences.map(({ standard, thorough }) =>
    against(thorough - standard, "≥", 0, 2),
  );
  return paragraphs(
    table(
      ["Model", "LAS", "Training ÷ Parsito", "MB", "Parsing × Parsito", "Peak MB", "Calibration"],
      efforts.map(row),
    ),
    `thorough less standard on few sentences: ${leads.join(", ")}`,
    `Share of the peak: ${against(arithmetic.training / arithmetic.peak, "≥", EFFORT_LIMITS.shareOfPeak, 2)}`,
  );
}
