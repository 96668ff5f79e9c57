import { useId } from "preact/hooks";

interface Props<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, title: string, explanation: string])[];
  onChange: (value: Value) => void;
}

/** Radio buttons, for a few options that each need a line of explanation. */
export function Choice<Value extends string>({ label, value, options, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, title, explanation]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <strong>{title}</strong> <span class="note">{explanation}</span>
        </label>
      ))}
    </div>
  );
}
