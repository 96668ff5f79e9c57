import { computed } from "@preact/signals";
import type { Effort } from "treefold";
import { PARSER } from "../../lib/controls/parser-select.tsx";
import { FLAG, oneOf } from "../../lib/setting-kinds.ts";
import { treefold } from "../../lib/workers.ts";
import { Run } from "../run.ts";
import { linked } from "../settings/linked.ts";
import { seed } from "../settings/seed.ts";
import { chosen, inputs } from "../treebanks/treebanks.ts";
import { adoptModel } from "./current.ts";

export const TRAIN_MODEL = "Train a model";

export const EFFORTS: Record<Effort, string> = {
  quick: "quick: much sooner",
  standard: "standard",
  thorough: "thorough: several times as long",
};

export const modelParser = linked("model-parser", PARSER, "ensemble");
export const modelEffort = linked(
  "model-effort",
  oneOf(Object.keys(EFFORTS) as Effort[]),
  "standard",
);
export const learnsWeights = linked("model-weights", FLAG, true);

const study = computed(() => ({
  kind: "training" as const,
  files: inputs.value,
  settings: {
    effort: modelEffort.value,
    parser: modelParser.value,
    weights: learnsWeights.value ? ("learned" as const) : ("vote" as const),
    seed: seed.value,
  },
}));

export const training = new Run<unknown>(study, async (context) => {
  const treebank = chosen.value?.name ?? "treebank";
  const { model, notes } = await treefold.run(study.value, context);
  context.signal.throwIfAborted();
  adoptModel({ name: `${treebank}.model`, origin: `trained on ${treebank}`, bytes: model, notes });
});
