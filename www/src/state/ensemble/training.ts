import { computed } from "@preact/signals";
import type { PipelineSettings } from "treefold";
import { itemsOf, listOf, numberIn, oneOf } from "../../lib/setting-kinds.ts";
import { TRAIN_TAGS } from "../../lib/train-tags.ts";
import { linked } from "../settings/linked.ts";
import { seed } from "../settings/seed.ts";
import { MEMBERS, type Preset, PRESETS } from "./presets.ts";

export const FOLDS = { min: 2, max: 20 };

/** How a view trains its ensemble: a preset, and whatever the user has changed in it. */
export function linkedTraining(view: string) {
  const preset = linked(`${view}-preset`, oneOf(["quick", "full"]), "quick");
  const members = linked(`${view}-members`, listOf(oneOf(MEMBERS)), undefined);
  const folds = linked(`${view}-folds`, numberIn(FOLDS), undefined);
  const tags = linked(`${view}-tags`, TRAIN_TAGS, undefined);

  const settings = computed(() => {
    const usual: Preset = PRESETS[preset.value];
    const named: readonly string[] = members.value ? itemsOf(members.value) : usual.members;
    return {
      members: MEMBERS.filter((member) => named.includes(member)),
      folds: folds.value ?? usual.folds,
      tags: tags.value ?? usual.tags,
      seed: seed.value,
    } satisfies PipelineSettings;
  });
  return { preset, members, folds, tags, settings };
}

export type Training = ReturnType<typeof linkedTraining>;
