import { NumberInput } from "../../ui/typed-fields.tsx";
import { nameOf } from "../words.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

interface Props {
  words: readonly string[];
  weights: Weights;
  /** The best tree, if there is one. */
  heads: readonly number[] | undefined;
  onChange: (head: number, dependent: number, weight: number | undefined) => void;
}

const CAPTION =
  "Edit any weight: a row is a word, and a column its head. A blank is no arc, and the best tree is boxed.";

export function WeightTable({ words, weights, heads, onChange }: Props) {
  return (
    <div>
      <p class="note">{CAPTION}</p>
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
