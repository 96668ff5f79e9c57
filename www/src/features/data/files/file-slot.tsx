import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { InputFile } from "treefold";
import { FileButton, useDrop } from "../../../lib/controls/file-input.tsx";
import { count } from "../../../lib/format.ts";
import { useAttempt } from "../../../lib/use-answer.tsx";
import { readFile, readUpload } from "../../../state/files/read.ts";
import { withUndo } from "../../../state/files/undo.tsx";
import * as upload from "../../../state/files/upload.ts";
import { idOf, type Upload } from "../../../state/files/upload.ts";
import { Faults } from "./diagnostics.tsx";
import { NamesakeQuestion, SizeAndTime } from "./namesakes.tsx";

interface Labels {
  label: string;
  /** What kind of file belongs here. */
  hint: ComponentChildren;
  /** The files are treebanks, whose faults are listed and whose faulty sentences can be skipped. */
  checked?: boolean;
}

interface SlotProps extends Labels {
  file: InputFile | undefined;
  /** It must set an `undoable` signal. */
  onChange: (file: InputFile | undefined) => void;
}

/** A place for one file, which is chosen or dropped on it. */
export function FileSlot({ file, onChange, checked, ...labels }: SlotProps) {
  async function take([chosen, ...more]: File[]): Promise<void> {
    if (more.length > 0) throw new Error(`One file belongs here, not ${more.length + 1}.`);
    if (!chosen) return;
    const next = await readFile(chosen);
    const by = next.name === file?.name ? "another file of that name" : next.name;
    const replaces = file && !upload.sameContent(file, next);
    withUndo(replaces ? `Replaced ${file.name} with ${by}.` : undefined, () => onChange(next));
  }
  const remove = ({ name }: InputFile) => withUndo(`Removed ${name}.`, () => onChange(undefined));
  return (
    <Zone {...labels} onChoose={take} chips={file && <Chip file={file} onRemove={remove} />}>
      {checked && file && (
        <Faults file={file} onSkip={(skip_faulty) => onChange({ ...file, skip_faulty })} />
      )}
    </Zone>
  );
}

interface ListProps extends Labels {
  /** A signal, since it may change while a file is being read. */
  files: ReadonlySignal<Upload[]>;
  /** It must set an `undoable` signal. */
  onChange: (files: Upload[]) => void;
  /** The controls of a file. With them, each file gets a row. */
  fields?: (file: Upload) => ComponentChildren;
}

/** A place for several files with one purpose. */
export function FileList({ files, onChange, checked, fields, ...labels }: ListProps) {
  const all = files.value;
  const change = (message: string, next: Upload[]) => withUndo(message, () => onChange(next));
  const remove = (file: Upload) => change(`Removed ${file.name}.`, upload.without(all, file));

  async function add(chosen: File[]): Promise<void> {
    const added = await Promise.all(chosen.map(readUpload));
    if (added.length > 0) onChange(upload.withAdded(files.peek(), added));
  }

  function rename(file: Upload): void {
    const typed = prompt("The file’s name on this page:", file.name)?.trim();
    if (!typed || typed === file.name) return;
    const name = upload.freeName(typed, upload.without(all, file));
    onChange(upload.withChange(all, file, { ...upload.renamed(file, name), undecided: false }));
  }

  const chips = all.map((file) => (
    <div key={idOf(file)} class={fields ? "controls listed-file" : "listed-file"}>
      <Chip file={file} onRemove={remove} onRename={rename}>
        <SizeAndTime file={file} among={all} />
      </Chip>
      {fields?.(file)}
    </div>
  ));
  if (all.length > 2) {
    const removeAll = () => change(`Removed ${count(all.length, "file")}.`, []);
    chips.push(
      <button key="all" type="button" class="small" onClick={removeAll}>
        Remove all
      </button>,
    );
  }

  return (
    <Zone multiple {...labels} onChoose={add} chips={chips}>
      <NamesakeQuestion
        files={all}
        onReplace={(old, corrected) =>
          change(`Replaced ${old.name}.`, upload.withReplaced(all, old, corrected))
        }
        onKeep={() => onChange(upload.allKept(all))}
      />
      {checked &&
        all.map((file) => (
          <Faults
            key={idOf(file)}
            file={file}
            onSkip={(skip_faulty) => onChange(upload.withChange(all, file, { skip_faulty }))}
          />
        ))}
    </Zone>
  );
}

interface ZoneProps extends Omit<Labels, "checked"> {
  multiple?: boolean;
  onChoose: (files: File[]) => Promise<void>;
  chips: ComponentChildren;
  children: ComponentChildren;
}

function Zone({ label, hint, multiple, onChoose, chips, children }: ZoneProps) {
  const zone = useRef<HTMLDivElement>(null);
  const [attempt, problem] = useAttempt();
  const take = (chosen: File[]) => attempt(() => onChoose(chosen));
  const dragging = useDrop(zone, take);
  return (
    <div ref={zone} class={dragging ? "slot dragging" : "slot"} role="group" aria-label={label}>
      <p>
        <strong>{label}</strong> <span class="note">{hint}</span>
      </p>
      <div class="controls chips">
        <FileButton
          text={multiple ? "Add files" : "Choose file"}
          multiple={multiple}
          onChoose={take}
        />
        {chips}
      </div>
      {children}
      {problem}
    </div>
  );
}

interface ChipProps {
  file: Upload;
  onRemove: (file: Upload) => void;
  onRename?: (file: Upload) => void;
  children?: ComponentChildren;
}

function Chip({ file, onRemove, onRename, children }: ChipProps) {
  return (
    <span class="chip">
      <span>
        <bdi>{file.name}</bdi> {children}
      </span>
      {onRename && (
        <button
          type="button"
          title="Rename"
          aria-label={`Rename ${file.name}`}
          onClick={() => onRename(file)}
        >
          ✎
        </button>
      )}
      <button type="button" aria-label={`Remove ${file.name}`} onClick={() => onRemove(file)}>
        ×
      </button>
    </span>
  );
}
