// Each figure that has a target, beside it. These are printed, and never written to the docs.
import { against, table } from "../lib/markdown.ts";
import { meanUas, type Measured, type Studies } from "./measure.ts";
import type { PageFigures } from "./page.ts";
import type { TextFigures } from "./plain-text.ts";
import {
  MOST_MEGABYTES,
  MOST_SECONDS,
  PAGE_LIMITS,
  SWEEP_SHARE,
  TAGGER_RATIO,
  TEXT_TARGETS,
} from "./targets.ts";
import type { Peer } from "./udpipe.ts";

export function parserChecks(parsers: Measured[], parsito: Peer): string {
  const faster = (speed: Peer, least?: number) =>
    against(parsito.trainingSeconds / speed.trainingSeconds, "≥", least);
  const row = ({ target, scores, wasm, unlabelled, indonesianMegabytes }: Measured) => [
    target.parser,
    against(meanUas(scores), "≥", target.uas.mean, 1),
    against(scores.hu.uas, "≥", target.uas.hu, 1),
    against(scores.id.uas, "≥", target.uas.id, 1),
    against(scores.hu.las, "≥", target.original.las, 1),
    faster(wasm, target.training),
    unlabelled && faster(unlabelled.wasm, target.unlabelledTraining),
    against(wasm.wordsPerSecond / parsito.wordsPerSecond, "≥", target.parsing, 1),
    against(wasm.peakMegabytes, "≤", MOST_MEGABYTES.hu),
    against(indonesianMegabytes, "≤", MOST_MEGABYTES.id),
  ];
  const accuracy = ["Mean UAS", "UAS, hu", "UAS, id", "LAS with subtypes, hu"];
  const speed = ["Training", "Unlabelled", "Parsing"].map((task) => `${task} × Parsito`);
  return table(["Parser", ...accuracy, ...speed, "MB, hu", "MB, id"], parsers.map(row));
}

export function browserChecks(studies: Studies, page: PageFigures, parsito: Peer): string {
  const { taggerSeconds, findPSeconds, projectionSeconds, sweep, ensembleSeconds } = studies;
  const { kilobytes, seconds, taskMilliseconds } = PAGE_LIMITS;
  const share = (time: number, most: number) =>
    against(time / parsito.trainingSeconds, "≤", most, 2);
  return table(
    ["Task", "Measured"],
    [
      ["TnT × Parsito", against(parsito.trainingSeconds / taggerSeconds, "≥", TAGGER_RATIO)],
      ["Sweep, as a share of Parsito's training", share(sweep.seconds, SWEEP_SHARE)],
      ["Quick ensemble, s", against(ensembleSeconds, "≤", MOST_SECONDS.quickEnsemble, 1)],
      ["Finding p, s", against(findPSeconds, "≤", MOST_SECONDS.findP, 2)],
      ["Projection, s", against(projectionSeconds, "≤", MOST_SECONDS.projection, 1)],
      ["First visit, KB", against(page.firstVisitKilobytes, "≤", kilobytes)],
      ["First result, s", against(page.firstResultSeconds, "≤", seconds, 1)],
      ["Longest task in training, ms", against(page.longestTask.training, "≤", taskMilliseconds)],
      ["Longest task in loading, ms", against(page.longestTask.loading, "≤", taskMilliseconds)],
    ],
  );
}

export function plainTextChecks(figures: TextFigures): string {
  const { mean, chinese, training, parsing, streaming } = figures;
  const { least, most } = TEXT_TARGETS;
  const trainingRatio = training.tokenizerAndLemmatizer / training.greedyPaper;
  const memoryRatio = streaming.tenTimes.megabytes / streaming.once.megabytes;
  return table(
    ["Plain text", "Measured"],
    [
      ["Words", against(mean.words, "≥", least.words, 2)],
      ["Sentences", against(mean.sentences, "≥", least.sentences, 2)],
      ["Lemmas", against(mean.lemmas, "≥", least.lemmas, 2)],
      [
        "LAS lost against gold words",
        against(mean.lasOnGoldWords - mean.las, "≤", most.lasLost, 2),
      ],
      ["Words, Chinese", against(chinese.words, "≥", least.chineseWords, 2)],
      ["The stages' training × greedy --paper", against(trainingRatio, "≤", most.training, 2)],
      [
        "Parsing with them × without",
        against(parsing.withStages / parsing.withoutStages, "≤", most.parsing, 2),
      ],
      [
        "One short sentence, ms",
        against(parsing.alone, "≤", most.shortSentence * parsing.inBatch + 1, 2),
      ],
      ["Memory at ten times the input", against(memoryRatio, "≤", most.memory, 2)],
    ],
  );
}
