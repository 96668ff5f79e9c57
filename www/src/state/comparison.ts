import { computed } from "@preact/signals";
import type { PipelineSettings } from "treefold";
import { entriesOf } from "../lib/collections.ts";
import type { ComparisonSummary } from "treefold";
import { isBlank } from "../../../pkg/src/dep-tree/verdict.ts";
import { PARSER } from "../lib/controls/parser-select.tsx";
import { oneOf } from "../lib/setting-kinds.ts";
import { TRAIN_TAGS } from "../lib/train-tags.ts";
import { studyRun } from "./run.ts";
import { linked } from "./settings/linked.ts";
import { seed } from "./settings/seed.ts";
import { inputs } from "./treebanks/treebanks.ts";

export const parser = linked("parser", PARSER, "ensemble");
export const trainTags = linked("tags", TRAIN_TAGS, "folds:10");

export const TAGGERS = entriesOf<NonNullable<PipelineSettings["tagger"]>, string>({
  all: "several, for different members",
  perceptron: "perceptron",
  tnt: "TnT",
});
export const LAYERS = entriesOf<NonNullable<PipelineSettings["layer"]>, string>({
  upos: "UPOS",
  "upos-case": "UPOS with case",
  xpos: "XPOS",
  morphology: "UPOS, XPOS and all features",
});
export const tagger = linked("tagger", oneOf(TAGGERS.map(([name]) => name)), "all");
export const layer = linked("layer", oneOf(LAYERS.map(([name]) => name)), "morphology");

export const comparison = studyRun(
  computed(() => ({
    kind: "comparison" as const,
    files: inputs.value,
    settings: {
      parser: parser.value,
      tags: trainTags.value,
      tagger: tagger.value,
      layer: layer.value,
      seed: seed.value,
    },
  })),
).keptAs("comparison");

export const TRAIN = "Train and compare";

/** A parser, or the ensemble, with its scores and its trees for the test sentences. */
export type System = ComparisonSummary["systems"][number];

export const isEnsemble = ({ name }: System) => name === "ensemble";

/** Results that an earlier release stored have none. */
export const lasInterval = ({ las_interval }: Partial<System>) => las_interval;

/** How many test words the tagging accuracy counts. */
export const taggedWords = ({ sentences }: ComparisonSummary) =>
  sentences.flatMap(({ gold }) => gold.upos).filter((tag) => !isBlank(tag)).length;
