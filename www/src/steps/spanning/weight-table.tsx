import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf } from "../words.ts";
import { HEAVIEST, type Weights } from "./weights.ts";

interface Props {
  words: readonly string[];
  weights: Weights;
  /** The best tree, if there is one. */
  heads: readonly number[] | undefined;
  onChange: (head: number, dependent: number, weight: number | undefined) => void;
}

const CAPTION =
  "Edit any weight: a row is a word, and a column its head. A blank is no arc, and the best tree is boxed.";

const rounded = (weight: number) => Number(weight.toFixed(2));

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
                      <Cell
                        label={`From ${nameOf(words, head)} to ${nameOf(words, word + 1)}`}
                        weight={weight}
                        best={heads?.[word] === head}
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

interface CellProps {
  label: string;
  weight: number | undefined;
  best: boolean;
  onChange: (weight: number | undefined) => void;
}

/** Is written to only when its weight changes: a new tree must not overwrite what is being typed. */
function Cell({ label, weight, best, onChange }: CellProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = weight === undefined ? "" : String(rounded(weight));
  }, [weight]);
  function commit({ valueAsNumber }: HTMLInputElement): void {
    const typed = Math.min(HEAVIEST, Math.max(-HEAVIEST, rounded(valueAsNumber)));
    onChange(Number.isNaN(typed) ? undefined : typed);
  }
  return (
    <input
      ref={input}
      type="number"
      step="any"
      class={best ? "best" : undefined}
      aria-label={label}
      onChange={({ currentTarget }) => commit(currentTarget)}
    />
  );
}
