import { useLayoutEffect, useRef } from "preact/hooks";

/** The trees wait for a pause in the typing, so that they do not jump with each letter. */
const PAUSE_MILLISECONDS = 300;

export function TextBox({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  // Not state: a timer that outlived a render would commit an older draft, and drop the newer.
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  function commit(): void {
    if (pause.current === undefined) return;
    clearTimeout(pause.current);
    pause.current = undefined;
    if (box.current) onChange(box.current.value);
  }
  function wait(): void {
    clearTimeout(pause.current);
    pause.current = setTimeout(commit, PAUSE_MILLISECONDS);
  }
  useLayoutEffect(() => {
    if (box.current && pause.current === undefined) box.current.value = text;
  }, [text]);
  return (
    <label class="field text-box">
      Type or paste text
      <textarea ref={box} rows={2} dir="auto" spellcheck={false} onInput={wait} onBlur={commit} />
    </label>
  );
}
