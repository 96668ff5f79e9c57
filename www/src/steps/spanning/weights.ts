import type { TraceOf } from "treefold";
import { intoRange } from "../../ui/typed-fields.tsx";
import type { Edits } from "../edits.ts";

/** A row for each word, and in it a weight for each head, the root first. */
export type Weights = TraceOf<"arc-weights">["weights"];

export const WEIGHTS = { min: -1_000_000, max: 1_000_000, decimals: 2 };

/** Made up so that the best heads form two cycles. */
export const PRESET = {
  words: ["Old", "dogs", "learn", "tricks"],
  trace: {
    single_root: true,
    weights: [
      [1, undefined, 9, 2, 3],
      [3, 10, undefined, 8, 1],
      [9, 1, 4, undefined, 11],
      [2, 0, 3, 12, undefined],
    ],
  },
};

/** Rounded as the table shows them. An edit is for `head:dependent`, and an empty one removes the arc. */
export function editedWeights(weights: Weights, edits: Edits): Weights {
  return weights.map((row, word) =>
    row.map((weight, head) => {
      const cell = `${head}:${word + 1}`;
      if (edits.has(cell)) return edits.get(cell);
      return weight === undefined ? undefined : intoRange(weight, WEIGHTS);
    }),
  );
}
