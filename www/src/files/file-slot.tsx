import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { InputFile } from "treefold";
import { useAttempt } from "../ui/use-attempt.tsx";
import { Faults } from "./faults.tsx";
import { FileButton } from "./file-button.tsx";
import { byName, withFiles } from "./names.ts";
import { readFile } from "./read.ts";
import { useDrop } from "./use-drop.ts";

interface Labels {
  label: string;
  /** What kind of file belongs here. */
  hint: ComponentChildren;
  /** The files are treebanks, whose faults are listed and whose faulty sentences can be skipped. */
  checked?: boolean;
}

interface ListProps extends Labels {
  files: InputFile[];
  onChange: (files: InputFile[]) => void;
  single?: boolean;
}

/** A place for files with one purpose, which are chosen or dropped on it. */
export function FileList({ label, hint, checked, files, onChange, single }: ListProps) {
  const zone = useRef<HTMLDivElement>(null);
  const [attempt, problem] = useAttempt();
  const add = (chosen: File[]) =>
    attempt(async () => {
      const added = await Promise.all(chosen.map(readFile));
      if (added.length > 0) onChange(single ? added : withFiles(files, added).sort(byName));
    });
  const dragging = useDrop(zone, add);

  return (
    <div ref={zone} class={dragging ? "slot dragging" : "slot"} role="group" aria-label={label}>
      <p>
        <strong>{label}</strong> <span class="note">{hint}</span>
      </p>
      <div class="controls chips">
        <FileButton text={single ? "Choose file" : "Add files"} multiple={!single} onChoose={add} />
        {files.map((file) => (
          <span key={file.name} class="chip">
            <bdi>{file.name}</bdi>
            <button
              type="button"
              aria-label={`Remove ${file.name}`}
              onClick={() => onChange(files.filter((other) => other !== file))}
            >
              ×
            </button>
          </span>
        ))}
        {files.length > 2 && (
          <button type="button" class="small" onClick={() => onChange([])}>
            Remove all
          </button>
        )}
      </div>
      {checked &&
        files.map((file) => (
          <Faults
            key={file.name}
            file={file}
            onChange={(changed) => onChange(withFiles(files, [changed]))}
          />
        ))}
      {problem}
    </div>
  );
}

interface SlotProps extends Labels {
  file: InputFile | undefined;
  onChange: (file: InputFile | undefined) => void;
}

export function FileSlot({ file, onChange, ...labels }: SlotProps) {
  return (
    <FileList single {...labels} files={file ? [file] : []} onChange={([next]) => onChange(next)} />
  );
}
