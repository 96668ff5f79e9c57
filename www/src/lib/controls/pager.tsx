import { integer } from "../format.ts";
import { NumberField } from "./typed-fields.tsx";

interface Props {
  /** Counts from 1. */
  position: number;
  total: number;
  onChange: (position: number) => void;
}

/** Steps through the sentences, wrapping round at both ends. */
export function Pager({ position, total, onChange }: Props) {
  const step = (by: number) => onChange(((position - 1 + by + total) % total) + 1);
  return (
    <div class="pager">
      <button type="button" aria-label="Previous sentence" onClick={() => step(-1)}>
        ←
      </button>
      <NumberField label="Sentence" value={position} min={1} max={total} onChange={onChange} />
      <span class="note">of {integer(total)}</span>
      <button type="button" aria-label="Next sentence" onClick={() => step(1)}>
        →
      </button>
    </div>
  );
}
