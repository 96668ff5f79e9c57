import { useLayoutEffect, useRef } from "preact/hooks";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Range {
  min: number;
  max: number;
  decimals?: number;
}

/** Whatever is typed is brought into range, so `onChange` sees only usable values. */
export function NumberField({ onChange, ...props }: Field<number> & Range) {
  return (
    <OptionalNumber
      {...props}
      fallback={props.value}
      onChange={(value) => onChange(value ?? props.value)}
    />
  );
}

interface OptionalProps extends Field<number | undefined>, Range {
  /** Says what an empty field means. */
  placeholder?: string;
  /** Takes the place of an empty field. */
  fallback?: number;
}

export function OptionalNumber(props: OptionalProps) {
  const { label, value, min, max, decimals = 0, placeholder = "", fallback, onChange } = props;
  function commit(input: HTMLInputElement) {
    const typed = Number(input.valueAsNumber.toFixed(decimals));
    const usable = Number.isNaN(typed) ? fallback : Math.min(max, Math.max(min, typed));
    input.value = String(usable ?? "");
    onChange(usable);
  }
  const characters = Math.max(max.toFixed(decimals).length, placeholder.length);
  return (
    <label class="field">
      {label}
      <input
        type="number"
        ref={useValue(String(value ?? ""))}
        {...{ min, max, placeholder }}
        step={10 ** -decimals}
        style={{ width: `${characters + 5}ch` }}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </label>
  );
}

export function TextField(props: Field<string> & { placeholder: string }) {
  const { label, value, placeholder, onChange } = props;
  return (
    <label class="field wide">
      {label}
      <input
        type="text"
        ref={useValue(value)}
        placeholder={placeholder}
        spellcheck={false}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** Leaves a field alone between commits: a live result must not overwrite what is being typed. */
function useValue(value: string) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return input;
}
