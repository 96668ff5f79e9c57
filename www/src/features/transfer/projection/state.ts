import { batch, computed } from "@preact/signals";
import type { ProjectionSummary } from "treefold";
import { numberIn } from "../../../lib/setting-kinds.ts";
import { treefold } from "../../../lib/workers.ts";
import { undoable } from "../../../state/files/undo.tsx";
import {
  idOf,
  inOrder,
  inputOf,
  namedApart,
  sameContent,
  type Upload,
} from "../../../state/files/upload.ts";
import { Run } from "../../../state/run.ts";
import { linked } from "../../../state/settings/linked.ts";
import { kept } from "../../../state/storage/kept.ts";

export const target = undoable(kept("projection.target", undefined));
export const sourceTreebanks = undoable(kept("projection.treebanks", new Map()));
export const goldFile = undoable(kept("projection.test", undefined));
export const storedSources = undoable(kept("projection.sources", []));
export const sources = computed(() => inOrder(storedSources.value));
export const bestSentences = linked("best-linked", numberIn({ min: 1, max: 999_999 }), undefined);

/** A translation's treebank goes when it does. */
export function setSources(files: Upload[]): void {
  const ids = files.map(idOf);
  batch(() => {
    storedSources.value = files;
    sourceTreebanks.value = new Map([...sourceTreebanks.value].filter(([id]) => ids.includes(id)));
  });
}

/** The target may have come in with its translations, and must not vote on itself. */
export const translations = computed(() =>
  sources.value.filter((file) => !(target.value && sameContent(file, target.value))),
);

export const projectionNeeds = computed(() => {
  if (!target.value) return "Choose a target text first.";
  return translations.value.length === 0 ? "Add at least one translation first." : undefined;
});

const study = computed(
  () =>
    target.value && {
      kind: "projection" as const,
      target: inputOf(target.value),
      sources: translations.value.map((text) => ({
        text: inputOf(text),
        treebank: sourceTreebanks.value.get(idOf(text)),
      })),
      test: goldFile.value && inputOf(goldFile.value),
      settings: { best: bestSentences.value },
    },
);

export const projection = new Run<ProjectionSummary>(study, async (options) => {
  if (!study.value) return;
  const { target, sources, test } = study.value;
  const all = [target, test ?? [], sources.map((it) => [it.text, it.treebank ?? []])].flat(3);
  const named = {
    target: namedApart(target, "target", all),
    test: test && namedApart(test, "gold", all),
    sources: sources.map(({ text, treebank }) => ({
      text,
      treebank: treebank && namedApart(treebank, `treebank for ${text.name}`, all),
    })),
  };
  await treefold.run({ ...study.value, ...named }, options);
}).keptAs("projection");

export const PROJECT = "Project tags";
