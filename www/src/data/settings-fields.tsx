import { runsPerSetting, seed } from "../settings.ts";
import { WholeNumber } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";
import { loadProblem } from "./state.ts";

const LARGEST_SEED = 2 ** 32 - 1;

function drawSeed(): void {
  treefold.freshSeed().then(
    (fresh) => (seed.value = fresh),
    (error: unknown) => (loadProblem.value = messageOf(error)),
  );
}

export function SettingsFields() {
  return (
    <details>
      <summary>Settings</summary>
      <div class="controls">
        <WholeNumber
          label="Seed"
          value={seed.value}
          min={0}
          max={LARGEST_SEED}
          onChange={(value) => (seed.value = value)}
        />
        <button type="button" onClick={drawSeed}>
          New seed
        </button>
        <WholeNumber
          label="Runs per jackknifing setting"
          value={runsPerSetting.value}
          min={1}
          max={20}
          onChange={(value) => (runsPerSetting.value = value)}
        />
      </div>
      <p class="note">The same files and settings give the same results on every machine.</p>
    </details>
  );
}
