// The tables of docs/benchmark.md.
import { paragraphs, show, table } from "../lib/markdown.ts";
import { LANGUAGES, meanUas, type Measured, type Studies } from "./measure.ts";
import type { PageFigures } from "./page.ts";
import { REPEATS, type TextFigures, type TextScores } from "./plain-text.ts";
import type { Cost } from "./scaling.ts";
import type { Speed } from "./speed.ts";
import type { Peer } from "./udpipe.ts";

export function accuracyTable(parsers: Measured[]): string {
  const beside = (ours: number, theirs?: number) =>
    show(ours, 1) + (theirs === undefined ? "" : ` (${show(theirs, 1)})`);
  const row = ({ target: { parser, original }, scores }: Measured) => [
    `\`${parser}\` (${original.name})`,
    ...LANGUAGES.map((language) => scores[language].uas),
    beside(meanUas(scores), original.uas),
    beside(scores.hu.las, original.las),
  ];
  const tagging = LANGUAGES.map(
    (language) => `${language} ${show(parsers[0]?.scores[language].upos ?? NaN, 2)}`,
  );
  return paragraphs(
    "UAS, with the system that each parser follows in brackets:",
    table(
      ["Parser", ...LANGUAGES, "Mean of ta, hu, ro", "LAS with subtypes, hu"],
      parsers.map(row),
    ),
    `TnT's UPOS accuracy: ${tagging.join(", ")}.`,
  );
}

export function speedTable(parsers: Measured[], parsito: Peer): string {
  const cells = ({ wasm, native }: { wasm: Speed; native: Speed }) => {
    const both = (figure: (speed: Speed) => string) => `${figure(wasm)} (${figure(native)})`;
    return [
      both(({ trainingSeconds }) => show(trainingSeconds, 2)),
      both(({ wordsPerSecond }) => show(Math.round(wordsPerSecond / 100) * 100)),
      both(({ peakMegabytes }) => show(peakMegabytes)),
    ];
  };
  const rows = parsers.flatMap((measured) => {
    const name = `\`${measured.target.parser}\``;
    return [
      [name, ...cells(measured), show(measured.indonesianMegabytes)],
      ...(measured.unlabelled ? [[`${name}, unlabelled`, ...cells(measured.unlabelled)]] : []),
    ];
  });
  return paragraphs(
    "Hungarian in wasm on one worker, and in brackets natively on one thread:",
    table(["Parser", "Training, s", "Words/s", "Peak MB", "Peak MB on id"], rows),
    `Native Parsito trains in ${show(parsito.trainingSeconds)} s and parses ${show(parsito.wordsPerSecond)} words/s.`,
  );
}

export function browserTable(studies: Studies, page: PageFigures): string {
  const { taggerSeconds, findPSeconds, projectionSeconds, sweep, ensembleSeconds } = studies;
  const seconds = (value: number, decimals = 0) => `${show(value, decimals)} s`;
  const task = (longest: number) => `${longest ? show(longest) : "under 50"} ms`;
  return table(
    ["Task", "Measured"],
    [
      ["TnT trains on hu and tags its test file", seconds(taggerSeconds, 3)],
      ["The paper's sweep of hu, on 2 workers", seconds(sweep.seconds)],
      ["The page's quick ensemble of hu, on 2 workers", seconds(ensembleSeconds, 1)],
      ["Finding p for hu", seconds(findPSeconds, 2)],
      ["Projection from 12 languages, the slowest of sv, en and id", seconds(projectionSeconds, 1)],
      ["A first visit, gzipped, with the offline copy", `${show(page.firstVisitKilobytes)} KB`],
      ["From the first click to trees and a chart", seconds(page.firstResultSeconds, 1)],
      ["The longest main-thread task while training", task(page.longestTask.training)],
      ["The same while loading a 15 MB treebank", task(page.longestTask.loading)],
    ],
  );
}

export function plainTextTables(figures: TextFigures): string {
  const { scores, mean, chinese, training, udpipe, parsing, streaming } = figures;
  const row = ({ treebank, words, sentences, lemmas, las, lasOnGoldWords }: TextScores) => [
    treebank,
    ...[words, sentences, lemmas, las, lasOnGoldWords].map((score) => show(score, 2)),
  ];
  const cost = ({ seconds, megabytes }: Cost) => `${show(seconds, 1)} s, ${show(megabytes)} MB`;
  const seconds = (value: number, decimals = 2) => `${show(value, decimals)} s`;
  return paragraphs(
    "F1 from the test file's running text:",
    table(
      ["Treebank", "Words", "Sentences", "Lemmas", "LAS", "LAS on gold words"],
      [...scores, mean, chinese].map(row),
    ),
    "What it costs on French ParTUT:",
    table(
      ["Task", "Measured"],
      [
        [
          "Training the tokenizer and the lemmatizer, in wasm",
          seconds(training.tokenizerAndLemmatizer),
        ],
        ["Training `greedy --paper`, in wasm", seconds(training.greedyPaper)],
        ["Training UDPipe 1's tokenizer, natively", seconds(udpipe.tokenizer, 0)],
        ["Training UDPipe 1's tagger with its lemmatizer, natively", seconds(udpipe.tagger, 0)],
        [
          "A `greedy` model tags and parses 4 copies of the training file's words, in wasm",
          seconds(parsing.withoutStages / 1000),
        ],
        ["The same from its text, with lemmas", seconds(parsing.withStages / 1000)],
        ["One short sentence, in a call of its own", `${show(parsing.alone, 2)} ms`],
        ["The same as one of a thousand", `${show(parsing.inBatch, 2)} ms`],
        [
          `\`treefold parse\` with that model, on ${show(streaming.words)} words of text`,
          cost(streaming.once),
        ],
        ["The same on ten times as many", cost(streaming.tenTimes)],
        [
          `The same with the default model, on one word ${show(REPEATS)} times`,
          cost(streaming.repeated),
        ],
      ],
    ),
  );
}
