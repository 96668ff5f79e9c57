import { bound, Select } from "../../lib/controls/fields.tsx";
import { ParserSelect } from "../../lib/controls/parser-select.tsx";
import { NumberField } from "../../lib/controls/typed-fields.tsx";
import { nameOfTags } from "../../lib/train-tags.ts";
import { useAttempt } from "../../lib/use-answer.tsx";
import { treefold } from "../../lib/workers.ts";
import { parser, trainTags } from "../../state/comparison.ts";
import { seed, SEEDS } from "../../state/settings/seed.ts";

const USUAL_TAGS = ["gold", "folds:10", "mixed"] as const;

export function SettingsFields() {
  const [attempt, problem] = useAttempt();
  const drawSeed = async () => void (seed.value = await treefold.freshSeed());
  const tags = [...new Set([...USUAL_TAGS, trainTags.value])];
  return (
    <details>
      <summary>Settings</summary>
      <div class="controls">
        <ParserSelect label="Parsers to train" {...bound(parser)} />
        <Select
          label="Training tags"
          {...bound(trainTags)}
          options={tags.map((tag) => [tag, nameOfTags(tag)])}
        />
        <NumberField label="Seed" {...bound(seed)} {...SEEDS} />
        <button type="button" onClick={() => attempt(drawSeed)}>
          New seed
        </button>
      </div>
      {problem}
      <p class="note">The same files and settings give the same results on every machine.</p>
    </details>
  );
}
