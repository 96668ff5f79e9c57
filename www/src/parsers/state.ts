import { computed } from "@preact/signals";
import { inputs } from "../data/treebanks.ts";
import { studyRun } from "../run/run.ts";
import { seed } from "../settings.ts";
import { oneOf } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { TRAIN_TAGS } from "../ui/tag-names.ts";
import { PARSER } from "./parser-select.tsx";

export const parser = linked("parser", PARSER, "ensemble");
export const trainTags = linked("tags", TRAIN_TAGS, "folds:10");
export const tagger = linked("tagger", oneOf(["tnt", "perceptron", "all"]), "all");
export const layer = linked(
  "layer",
  oneOf(["upos", "xpos", "upos-case", "morphology"]),
  "morphology",
);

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
