import { computed } from "@preact/signals";
import type { ParserName, PipelineSettings, TrainTags } from "treefold";
import { seed } from "../settings.ts";
import { numberIn, oneOf } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { TRAIN_TAGS } from "../ui/tag-names.ts";
import { itemsOf, listOf } from "./lists.ts";

export const MEMBERS = [
  "first-order",
  "second-order",
  "third-order",
  "greedy",
  "beam",
  "neural",
] as const satisfies ParserName[];

export const FOLDS = { min: 2, max: 20 };

interface Preset {
  members: readonly ParserName[];
  folds: number;
  tags: TrainTags;
}

/** `full` is what the library and the command line do by default. */
const PRESETS = {
  quick: { members: ["first-order", "second-order", "greedy"], folds: 2, tags: "folds:3" },
  full: { members: MEMBERS, folds: 10, tags: "folds:10" },
} satisfies Record<string, Preset>;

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
