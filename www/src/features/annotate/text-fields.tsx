import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { InputFile } from "treefold";
import { Checkbox } from "../../lib/controls/fields.tsx";
import { FileButton, useDrop } from "../../lib/controls/file-input.tsx";
import { useAttempt } from "../../lib/use-answer.tsx";
import { readFile, textFile } from "../../state/files/read.ts";

interface Props {
  /** The texts of the buttons for what is typed, and for a file. */
  action: string;
  fileAction: string;
  onTake: (file: InputFile, options: { by_line: boolean }) => Promise<unknown>;
  /** Further settings. */
  children?: ComponentChildren;
}

/** A text that is pasted, or a file that is chosen or dropped. */
export function TextFields({ action, fileAction, onTake, children }: Props) {
  const [text, setText] = useState("");
  const [byLine, setByLine] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [attempt, problem] = useAttempt();
  const box = useRef<HTMLDivElement>(null);

  function take(read: () => Promise<InputFile> | InputFile): void {
    if (isBusy) return;
    setBusy(true);
    const work = async () => {
      await onTake(await read(), { by_line: byLine });
      setText("");
    };
    attempt(() => work().finally(() => setBusy(false)));
  }

  function typed(): InputFile {
    if (text.trim() === "") throw new Error("Paste or type some text first.");
    return textFile("treebank.txt", text);
  }

  const takeFile = ([file, ...more]: File[]) =>
    file &&
    take(() => {
      if (more.length > 0) throw new Error("Take one file at a time.");
      return readFile(file);
    });
  useDrop(box, takeFile);

  return (
    <div ref={box} class="annotate-text">
      <textarea
        aria-label="Text to annotate"
        placeholder="Paste text in any language. A blank line ends a paragraph."
        dir="auto"
        rows={5}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="controls">
        <Checkbox label="Each line is a sentence" checked={byLine} onChange={setByLine} />
        {children}
      </div>
      <div class="controls">
        <button type="button" class="primary" onClick={() => take(typed)}>
          {action}
        </button>
        <FileButton text={fileAction} onChoose={takeFile} />
        {isBusy && <span class="note">Reading…</span>}
      </div>
      {problem}
    </div>
  );
}
