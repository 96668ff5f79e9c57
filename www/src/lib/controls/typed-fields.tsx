import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Range } from "../setting-kinds.ts";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** The nearest value that a field of this range allows. */
export function intoRange(value: number, { min, max, decimals = 0 }: Range): number {
  return Math.min(max, Math.max(min, Number(value.toFixed(decimals))));
}

/** Whatever is typed is brought into range, so `onChange` sees only usable values. */
export function NumberField({ onChange, ...props }: Field<number> & Range) {
  return <OptionalNumber {...props} onChange={(value) => onChange(value ?? props.value)} />;
}

interface OptionalProps extends Field<number | undefined>, Range {
  /** Says what an empty field means. */
  placeholder?: string;
}

export function OptionalNumber({
  label,
  placeholder = "",
  value,
  onChange,
  ...range
}: OptionalProps) {
  const characters = Math.max(range.max.toFixed(range.decimals).length, placeholder.length);
  return (
    <label class="field">
      {label}
      <NumberInput
        {...{ value, range, onChange, placeholder }}
        style={{ width: `${characters + 5}ch` }}
      />
    </label>
  );
}

type NumberInputProps = Omit<Field<number | undefined>, "label"> & {
  range: Range;
} & Pick<InputHTMLAttributes, "aria-label" | "class" | "placeholder" | "step" | "style">;

/** Without a label, as in a table's cell. What is no number leaves the value as it was. */
export function NumberInput({ value, range, onChange, ...attributes }: NumberInputProps) {
  const typing = useTyping(String(value ?? ""), ({ validity, valueAsNumber }) => {
    if (validity.badInput) return;
    onChange(Number.isNaN(valueAsNumber) ? undefined : intoRange(valueAsNumber, range));
  });
  const { min, max, decimals = 0 } = range;
  return (
    <input type="number" step={10 ** -decimals} {...{ min, max }} {...attributes} {...typing} />
  );
}

export function TextField(props: Field<string> & { placeholder: string }) {
  const { label, value, placeholder, onChange } = props;
  const typing = useTyping(value, (input) => onChange(input.value));
  return (
    <label class="field wide">
      {label}
      <input type="text" dir="auto" placeholder={placeholder} spellcheck={false} {...typing} />
    </label>
  );
}

/**
 * The attributes of a field that commits on Enter or when it is left. After a commit it shows the
 * value in use, even if that has not changed. Between commits it is left alone, since a live
 * result must not overwrite what is being typed.
 */
function useTyping(value: string, commit: (input: HTMLInputElement) => void) {
  const ref = useRef<HTMLInputElement>(null);
  const [commits, setCommits] = useState(0);
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = value;
  }, [value, commits]);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    commit(currentTarget);
    setCommits((count) => count + 1);
  }
  return { ref, onChange, "data-typed": true };
}

/** The control that this event presses, if a typed field has the focus. */
function pressedWhileTyping({ target }: MouseEvent) {
  const typing = document.activeElement?.matches("[data-typed]") && target instanceof Element;
  return typing ? target.closest<HTMLElement>("button, a[href], summary") : null;
}

// A commit can clear results, and so move a button between its press and its release, which loses
// the click. So the field keeps the focus until the click, and commits just before that is handled.
addEventListener("mousedown", (event) => pressedWhileTyping(event) && event.preventDefault());
addEventListener("click", (event) => pressedWhileTyping(event)?.focus({ preventScroll: true }), {
  capture: true,
});
