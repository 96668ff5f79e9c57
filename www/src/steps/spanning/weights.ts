import type { TraceOf } from "treefold";

/** A row for each word, and in it a weight for each head, the root first. */
export type Weights = TraceOf<"arc-weights">["weights"];

export const HEAVIEST = 1_000_000;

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

/** Edits are written `head:dependent:weight`, with commas between. No weight removes the arc. */
function readEdits(edits: string): Map<string, string> {
  const found = edits.split(",").map((edit) => /^(\d+:\d+):(-?[\d.]*)$/.exec(edit));
  return new Map(found.flatMap((match) => (match ? [[match[1] ?? "", match[2] ?? ""]] : [])));
}

export function withEdit(edits: string, head: number, dependent: number, weight?: number): string {
  const all = readEdits(edits).set(`${head}:${dependent}`, String(weight ?? ""));
  return Array.from(all, (edit) => edit.join(":")).join(",");
}

export function applyEdits(weights: Weights, edits: string): Weights {
  const all = readEdits(edits);
  return weights.map((row, word) =>
    row.map((weight, head) => {
      const edit = all.get(`${head}:${word + 1}`);
      if (edit === undefined) return weight;
      return edit === "" ? undefined : Number(edit);
    }),
  );
}
