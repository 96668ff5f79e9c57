import type { Signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";

/** The props of a field that shows a signal and sets it. */
export const bound = <Value,>(state: Signal<Value>) => ({
  value: state.value,
  onChange: (value: Value) => void (state.value = value),
});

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

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  return (
    <label class="field check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** One of some checkboxes of which at least one stays ticked. */
export function OneOrMoreCheckbox({
  isLast,
  ...box
}: ComponentProps<typeof Checkbox> & { isLast: boolean }) {
  return (
    <fieldset class="bare" role="presentation" disabled={isLast && box.checked}>
      <Checkbox {...box} />
    </fieldset>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, title: string, explanation: string])[];
  onChange: (value: Value) => void;
}

/** Radio buttons, for a few options that each need a line of explanation. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>) {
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

interface ToggleProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is pressed, for a few ways to look at the same thing. */
export function Toggle<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ToggleProps<Value>) {
  return (
    <div class="joined" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          class="small"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
