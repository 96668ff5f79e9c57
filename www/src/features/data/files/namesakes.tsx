import { fileSize } from "../../../lib/format.ts";
import {
  givenName,
  idOf,
  mayReplace,
  namesakesOf,
  type Upload,
} from "../../../state/files/upload.ts";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** A browser does not tell a file's folder, so files of one name show their size and time. */
export function SizeAndTime({ file, among }: { file: Upload; among: readonly Upload[] }) {
  if (namesakesOf(file, among).length === 0) return null;
  const saved = file.modified ? `, saved ${TIME.format(file.modified)}` : "";
  return <span class="note">{fileSize(file.bytes.length) + saved}</span>;
}

interface Props<File> {
  files: readonly File[];
  onReplace: (old: File, corrected: File) => void;
  onKeep: () => void;
}

/** Asks whether a file that came under the name of another is a corrected version of it. */
export function NamesakeQuestion<File extends Upload>({ files, onReplace, onKeep }: Props<File>) {
  const open = files.filter((file) => mayReplace(file, files).length > 0);
  const [first] = open;
  if (!first) return null;
  const two = open.length === 1 && namesakesOf(first, files).length === 1;
  return (
    <div class="question" role="group" aria-label="Files of one name" aria-live="polite">
      {open.map((file) => (
        <div key={idOf(file)} class="controls">
          <p>
            Another <bdi>{givenName(file)}</bdi> was added as <bdi>{file.name}</bdi>. Is it a
            corrected version?
          </p>
          {mayReplace(file, files).map((old) => (
            <button key={idOf(old)} type="button" onClick={() => onReplace(old, file)}>
              Replace <bdi>{old.name}</bdi> with it
            </button>
          ))}
        </div>
      ))}
      <div class="controls">
        <button type="button" onClick={onKeep}>
          Keep {two ? "both" : "them all"}
        </button>
      </div>
    </div>
  );
}
