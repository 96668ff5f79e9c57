import { Toggle } from "../../lib/controls/fields.tsx";
import { yourTurn } from "./sentence.ts";

const MODES = [
  ["watch", "Watch"],
  ["answer", "Your turn"],
] as const;

/** Chooses between a step-through and its exercise. */
export function TurnToggle() {
  return (
    <div class="controls">
      <Toggle
        label="Watch or answer"
        value={yourTurn.value ? "answer" : "watch"}
        options={MODES}
        onChange={(mode) => (yourTurn.value = mode === "answer")}
      />
      {yourTurn.value && <p class="note">“Copy link” gives a class this same exercise.</p>}
    </div>
  );
}
