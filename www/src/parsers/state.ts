import { computed } from "@preact/signals";
import { inputs } from "../data/treebanks.ts";
import { studyRun } from "../run/run.ts";
import { seed } from "../settings.ts";
import { kept } from "../storage/kept.ts";

export const parser = kept("parsers.parser", "ensemble");
export const trainTags = kept("parsers.tags", "folds:10");

export const comparison = studyRun(
  computed(() => ({
    kind: "comparison" as const,
    files: inputs.value,
    settings: { parser: parser.value, tags: trainTags.value, seed: seed.value },
  })),
);
