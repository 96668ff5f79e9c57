import { intoRange, NumberInput } from "../../../lib/controls/typed-fields.tsx";
import type { Weights } from "../../../lib/step-through/spanning-frames.ts";
import type { Edits } from "../../../lib/step-through/use-edits.ts";
import { nameOf } from "../../../lib/text/word-names.ts";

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

interface Props {
  words: readonly string[];
  weights: Weights;
  /** The best tree, if there is one. */
  heads: readonly number[] | undefined;
  onChange: (head: number, dependent: number, weight: number | undefined) => void;
}

const CAPTION = "Edit any weight: a row is a word, and a column its head. A blank is no arc";

export function WeightTable({ words, weights, heads, onChange }: Props) {
  return (
    <div>
      <p class="note">{`${CAPTION}${heads ? ", and the best tree is boxed" : ""}.`}</p>
      <div class="scroller">
        <table class="numbers weight-table" aria-label="Weights">
          <thead>
            <tr>
              {["Word", "root", ...words].map((word, column) => (
                <th key={column} scope="col">
                  <bdi>{word}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weights.map((row, word) => (
              <tr key={word}>
                <th scope="row">
                  <bdi>{words[word]}</bdi>
                </th>
                {row.map((weight, head) => (
                  <td key={head}>
                    {head !== word + 1 && (
                      <NumberInput
                        aria-label={`From ${nameOf(words, head)} to ${nameOf(words, word + 1)}`}
                        class={heads?.[word] === head ? "best" : undefined}
                        value={weight}
                        range={WEIGHTS}
                        step="any"
                        style={{ minWidth: `${String(weight ?? "").length + 1}ch` }}
                        onChange={(typed) => onChange(head, word + 1, typed)}
                      />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
