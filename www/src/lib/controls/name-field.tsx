import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Such as "Treebank". */
  label: string;
  /** The name of the file that it belongs to. */
  of: string;
  value: string;
  /** The names in use, offered beside whatever is typed. */
  known: readonly string[];
  /** Gets nothing for an empty field, which leaves the choice to the file's name. */
  onChange: (name: string | undefined) => void;
}

/** Says which treebank or language a file belongs to. */
export function NameField({ label, of, value, known, onChange }: Props) {
  const [input, list] = [useRef<HTMLInputElement>(null), useId()];
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  function commit(field: HTMLInputElement): void {
    const typed = field.value.trim();
    field.value = value; // It stands if the change leads to the same name.
    onChange(typed || undefined);
  }
  return (
    <label class="field name-field">
      {label}
      <input
        ref={input}
        type="text"
        dir="auto"
        list={list}
        aria-label={`${label} of ${of}`}
        spellcheck={false}
        autocapitalize="off"
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
      <datalist id={list}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}
