import { against, paragraphs, show, table } from "../lib/markdown.ts";
import { LANGUAGES, type Measured, type Studies } from "./measure.ts";
import type { PageFigures } from "./page.ts";
import type { Speed } from "./speed.ts";
import {
  MOST_MEGABYTES,
  MOST_SECONDS,
  PAGE_LIMITS,
  SWEEP_SHARE,
  TAGGER_RATIO,
  TRAINING_SHARE,
} from "./targets.ts";

type Peer = Omit<Speed, "peakMegabytes">;

export function accuracyTable(parsers: Measured[]): string {
  const row = ({ target: { parser, original, uas }, scores }: Measured) => {
    const least: Partial<Record<string, number>> = uas;
    return [
      `\`${parser}\``,
      original.name,
      ...LANGUAGES.map((language) => against(scores[language].uas, "≥", least[language], 1)),
      against((scores.ta.uas + scores.hu.uas + scores.ro.uas) / 3, "≥", uas.mean, 1),
      original.uas,
      against(scores.hu.las, "≥", original.las, 1),
    ];
  };
  const tagging = LANGUAGES.map(
    (language) => `${language} ${show(parsers[0]?.scores[language].upos ?? NaN, 2)}`,
  );
  return paragraphs(
    table(
      ["Parser", "Follows", ...LANGUAGES, "Mean of ta, hu, ro", "Original's mean", "LAS on hu"],
      parsers.map(row),
      2,
    ),
    `TnT's UPOS accuracy: ${tagging.join(", ")}.`,
  );
}

export function speedTables(parsers: Measured[], parsito: Peer): string {
  const variants = parsers.flatMap(({ target, unlabelled, indonesianMegabytes, wasm, native }) => [
    {
      name: `\`${target.parser}\``,
      wasm,
      native,
      indonesianMegabytes,
      training: target.training,
      parsing: target.parsing,
    },
    ...(unlabelled
      ? [
          {
            name: `\`${target.parser}\`, unlabelled`,
            ...unlabelled,
            training: target.unlabelledTraining,
            indonesianMegabytes: undefined,
          },
        ]
      : []),
  ]);
  const header = ["Parser", "Training, s", "× Parsito", "Words/s", "× Parsito", "Peak MB"];
  const cells = (speed: Speed, least: { training?: number; parsing?: number }, most?: number) => [
    show(speed.trainingSeconds, 2),
    against(parsito.trainingSeconds / speed.trainingSeconds, "≥", least.training),
    show(Math.round(speed.wordsPerSecond / 100) * 100),
    against(speed.wordsPerSecond / parsito.wordsPerSecond, "≥", least.parsing, 1),
    against(speed.peakMegabytes, "≤", most),
  ];
  const inWasm = variants.map((row) => [
    row.name,
    ...cells(row.wasm, row, MOST_MEGABYTES.hu),
    row.indonesianMegabytes ? against(row.indonesianMegabytes, "≤", MOST_MEGABYTES.id) : "",
  ]);
  return paragraphs(
    `Parsito trains in ${show(parsito.trainingSeconds)} s and parses ${show(parsito.wordsPerSecond)} words/s.`,
    "In wasm, on one worker:",
    table([...header, "Peak MB on id"], inWasm),
    "Natively, on one thread:",
    table(
      header,
      variants.map((row) => [row.name, ...cells(row.native, {})]),
    ),
  );
}

export function studyTable(studies: Studies, parsito: Peer): string {
  const { taggerSeconds, findPSeconds, projectionSeconds, sweep, ensemble } = studies;
  return table(
    ["In wasm", "Seconds", "Against Parsito's training"],
    [
      [
        "TnT trains on hu and tags its test file",
        show(taggerSeconds, 3),
        `${against(parsito.trainingSeconds / taggerSeconds, "≥", TAGGER_RATIO)} times faster`,
      ],
      [
        `The paper's sweep of hu: ${sweep.jobs} trainings on 2 workers`,
        show(sweep.seconds),
        `${against(sweep.seconds / parsito.trainingSeconds, "≤", SWEEP_SHARE, 2)} of it`,
      ],
      [
        "The default training of hu, with cross-parsing, on 2 workers",
        show(ensemble.defaultSeconds),
        `${against(ensemble.defaultSeconds / parsito.trainingSeconds, "≤", TRAINING_SHARE, 2)} of it`,
      ],
      [
        "The page's quick ensemble of hu and its tables, on 2 workers",
        against(ensemble.quickSeconds, "≤", MOST_SECONDS.quickEnsemble, 1),
      ],
      ["Finding p for hu", against(findPSeconds, "≤", MOST_SECONDS.findP, 2)],
      [
        "Projection from 12 languages, the slowest of sv, en and id",
        against(projectionSeconds, "≤", MOST_SECONDS.projection, 1),
      ],
    ],
  );
}

export function pageTable(page: PageFigures): string {
  const { kilobytes, seconds, taskMilliseconds } = PAGE_LIMITS;
  const task = (longest: number) =>
    longest ? against(longest, "≤", taskMilliseconds) : `under 50 (≤ ${taskMilliseconds})`;
  return table(
    ["On a first visit", "Measured"],
    [
      [
        "KB sent, gzipped, with the offline copy",
        against(page.firstVisitKilobytes, "≤", kilobytes),
      ],
      [
        "Seconds from the click to trees and a chart",
        against(page.firstResultSeconds, "≤", seconds, 1),
      ],
      ["Longest main-thread task while training, ms", task(page.longestTask.training)],
      ["The same while loading a 15 MB treebank, ms", task(page.longestTask.loading)],
    ],
  );
}
