import { computed } from "@preact/signals";
import type { ProjectionSummary } from "treefold";
import { Run } from "../run/run.ts";
import { numberIn } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { kept } from "../storage/kept.ts";
import { treefold } from "../workers.ts";

export const target = kept("projection.target", undefined);
export const sources = kept("projection.sources", []);
export const sourceTreebanks = kept("projection.treebanks", new Map());
export const goldFile = kept("projection.test", undefined);
export const bestSentences = linked("best-linked", numberIn({ min: 1, max: 999_999 }), undefined);

/** The target may have come in with its translations, and must not vote on itself. */
export const translations = computed(() =>
  sources.value.filter(({ name }) => name !== target.value?.name),
);

export const projectionNeeds = computed(() => {
  if (!target.value) return "Choose a target text first.";
  return translations.value.length === 0 ? "Add at least one translation first." : undefined;
});

const study = computed(
  () =>
    target.value && {
      kind: "projection" as const,
      target: target.value,
      sources: translations.value.map((text) => ({
        text,
        treebank: sourceTreebanks.value.get(text.name),
      })),
      test: goldFile.value,
      settings: { best: bestSentences.value },
    },
);

export const projection = new Run<ProjectionSummary>(study, async (options) => {
  if (study.value) await treefold.run(study.value, options);
}).keptAs("projection");
