import { useLayoutEffect, useRef } from "preact/hooks";

interface SelectProps<Value extends string> {
  label: string;
  /** Leaves the label to screen readers, where the context makes it plain to the eye. */
  quiet?: boolean;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const { label, quiet, value, options, onChange } = props;
  return (
    <label class="field">
      {!quiet && label}
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) =>
          onChange(options[currentTarget.selectedIndex]?.[0] ?? value)
        }
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface WholeNumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** Whatever is typed is brought into range, so `onChange` sees only usable values. */
export function WholeNumber({ label, value, min, max, onChange }: WholeNumberProps) {
  function commit(input: HTMLInputElement) {
    const typed = Math.round(input.valueAsNumber);
    const usable = Number.isNaN(typed) ? value : Math.min(max, Math.max(min, typed));
    input.valueAsNumber = usable;
    onChange(usable);
  }
  return (
    <label class="field">
      {label}
      {/* Uncontrolled between commits: a live result must not overwrite what is being typed. */}
      <input
        type="number"
        ref={useValue(value)}
        min={min}
        max={max}
        style={{ width: `${String(max).length + 5}ch` }}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </label>
  );
}

function useValue(value: number) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  return input;
}
