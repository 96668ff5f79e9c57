import { batch } from "@preact/signals";
import { bound, Choice, OneOrMoreCheckbox, Select } from "../../lib/controls/fields.tsx";
import { NumberField } from "../../lib/controls/typed-fields.tsx";
import { toggled } from "../../lib/setting-kinds.ts";
import { nameOfTags } from "../../lib/train-tags.ts";
import { MEMBERS } from "../../state/ensemble/presets.ts";
import { FOLDS, type Training } from "../../state/ensemble/training.ts";
import { seed, SEEDS } from "../../state/settings/seed.ts";

const PRESETS = [
  ["quick", "Quick", "Five members, two folds. For a first look."],
  ["full", "Full", "Nine members, ten folds. As in “treefold ensemble”, and many times slower."],
] as const;

const USUAL_TAGS = ["gold", "folds:3", "folds:10", "mixed"] as const;

export function TrainingFields({ training }: { training: Training }) {
  const { preset, members, folds, tags } = training;
  const settings = training.settings.value;
  const changed = (members.value ?? folds.value ?? tags.value) !== undefined;
  const choose = (chosen: typeof preset.value) =>
    batch(() => {
      preset.value = chosen;
      members.value = folds.value = tags.value = undefined;
    });

  return (
    <>
      <Choice label="Preset" value={preset.value} options={PRESETS} onChange={choose} />
      <details>
        <summary>Advanced settings{changed && ", changed from the preset"}</summary>
        <div class="controls" role="group" aria-label="Parsers">
          {MEMBERS.map((member) => (
            <OneOrMoreCheckbox
              key={member}
              label={member}
              checked={settings.members.includes(member)}
              isLast={settings.members.length === 1}
              onChange={(votes) => (members.value = toggled(settings.members, member, votes))}
            />
          ))}
        </div>
        <p class="note">
          First-order, greedy and beam each vote twice, in two variants. Joint takes longer than all
          the others together.
        </p>
        <div class="controls">
          <NumberField
            label="Folds"
            value={settings.folds}
            {...FOLDS}
            onChange={(value) => (folds.value = value)}
          />
          <Select
            label="Training tags"
            value={settings.tags}
            options={[...new Set([...USUAL_TAGS, settings.tags])].map((it) => [it, nameOfTags(it)])}
            onChange={(value) => (tags.value = value)}
          />
          <NumberField label="Seed" {...bound(seed)} {...SEEDS} />
          {changed && (
            <button type="button" onClick={() => choose(preset.value)}>
              Back to the preset
            </button>
          )}
        </div>
      </details>
    </>
  );
}
