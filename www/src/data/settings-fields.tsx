import { ParserSelect } from "../parsers/parser-select.tsx";
import { parser, trainTags } from "../parsers/state.ts";
import { seed } from "../settings.ts";
import { Select } from "../ui/fields.tsx";
import { nameOfTags } from "../ui/tag-names.ts";
import { NumberField } from "../ui/typed-fields.tsx";
import { useAttempt } from "../ui/use-attempt.tsx";
import { treefold } from "../workers.ts";

const LARGEST_SEED = 2 ** 32 - 1;
const USUAL_TAGS = ["gold", "folds:10", "mixed"] as const;

export function SettingsFields() {
  const [attempt, problem] = useAttempt();
  const drawSeed = async () => void (seed.value = await treefold.freshSeed());
  const tags = [...new Set([...USUAL_TAGS, trainTags.value])];
  return (
    <details>
      <summary>Settings</summary>
      <div class="controls">
        <ParserSelect
          label="Parsers to train"
          value={parser.value}
          onChange={(name) => (parser.value = name)}
        />
        <Select
          label="Training tags"
          value={trainTags.value}
          options={tags.map((tag) => [tag, nameOfTags(tag)])}
          onChange={(tag) => (trainTags.value = tag)}
        />
        <NumberField
          label="Seed"
          value={seed.value}
          min={0}
          max={LARGEST_SEED}
          onChange={(value) => (seed.value = value)}
        />
        <button type="button" onClick={() => attempt(drawSeed)}>
          New seed
        </button>
      </div>
      {problem}
      <p class="note">The same files and settings give the same results on every machine.</p>
    </details>
  );
}
