import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Each parse opens the model anew, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 300;

export function TextBox({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    if (draft !== undefined) onChange(draft);
    setDraft(undefined);
  }
  useEffect(() => {
    const timer = setTimeout(commit, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [draft]);
  useLayoutEffect(() => {
    if (box.current && draft === undefined) box.current.value = text;
  }, [text]);
  return (
    <label class="field text-box">
      Type or paste text
      <textarea
        ref={box}
        rows={2}
        dir="auto"
        spellcheck={false}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={commit}
      />
    </label>
  );
}
