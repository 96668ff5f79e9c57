import { useState } from "preact/hooks";
import type { Diagnostic, FileReport, InputFile } from "treefold";
import { Checkbox } from "../../../lib/controls/fields.tsx";
import { count, integer } from "../../../lib/format.ts";
import { useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import { check } from "../../../state/files/read.ts";

/** A file of the wrong kind has a fault on every line, so they come a few at a time. */
const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

interface Props {
  file: InputFile;
  report: FileReport;
  /** Gives the file's name too, where the context does not. */
  named?: boolean;
  /** Offers to skip the faulty sentences. */
  onSkip?: (skip: boolean) => void;
}

export function Diagnostics({ file, report, named, onSkip }: Props) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const { diagnostics, sentences, skipped } = report;
  if (diagnostics.length === 0) return null;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const warnings = diagnostics.filter(({ severity }) => severity !== "error");
  const totals = [
    errors.length > 0 && count(errors.length, "error"),
    warnings.length > 0 && count(warnings.length, "warning"),
  ];

  return (
    <div class="diagnostics">
      <details open={errors.length > 0 && !file.skip_faulty}>
        <summary class={errors.length > 0 ? "error" : "warning"}>
          {totals.filter(Boolean).join(" and ")}{" "}
          {named && (
            <>
              in <bdi>{file.name}</bdi>
            </>
          )}
        </summary>
        <ul>
          {[...errors, ...warnings].slice(0, shown).map((diagnostic, index) => (
            <Remark key={index} file={file} diagnostic={diagnostic} />
          ))}
        </ul>
        {shown < diagnostics.length && (
          <button type="button" onClick={() => setShown(shown + MORE_SHOWN)}>
            Show more ({integer(diagnostics.length - shown)} left)
          </button>
        )}
      </details>
      {onSkip && skipped > 0 && sentences > 0 && (
        <Checkbox
          label={`Skip ${count(skipped, "faulty sentence")}, and use the other ${integer(sentences)}`}
          checked={file.skip_faulty ?? false}
          onChange={onSkip}
        />
      )}
    </div>
  );
}

/** Its line's number opens the file at that line. */
function Remark({ file, diagnostic }: { file: InputFile; diagnostic: Diagnostic }) {
  const { line, severity, message, text } = diagnostic;
  const [open, setOpen] = useState(false);
  return (
    <li>
      <strong class={severity}>
        {severity === "error" ? "Error" : "Warning"} on{" "}
        <button type="button" class="line" aria-expanded={open} onClick={() => setOpen(!open)}>
          line {line}
        </button>
        :
      </strong>{" "}
      {message}
      {text && <samp>{text}</samp>}
      {open && <Excerpt file={file} line={line} />}
    </li>
  );
}

/** The errors of a treebank in a slot, if it has any, and the choice to skip their sentences. */
export function Faults({ file, onSkip }: { file: InputFile; onSkip: (skip: boolean) => void }) {
  const { value: report, pending } = useAnswer(() => check(file), [file.name, file.bytes]);
  if (pending || !report?.diagnostics.some(({ severity }) => severity === "error")) return null;
  return <Diagnostics named file={file} report={report} onSkip={onSkip} />;
}

const FIRST_REACH = 5;
const LONGEST_REACH = 80;

/** The lines of a file round one of them, in columns. */
export function Excerpt({ file, line }: { file: InputFile; line: number }) {
  const { name, bytes } = file;
  const [reach, setReach] = useState(FIRST_REACH);
  const first = Math.max(1, line - reach);
  const { value, problem, pending } = useAnswer(
    () => treefold.excerpt({ name, bytes }, { first, last: line + reach }),
    [bytes, line, reach],
  );
  const lines = pending ? undefined : value;
  const rows = lines?.map((text) => text.split("\t")) ?? [];
  const columns = Math.max(...rows.map(({ length }) => length));

  return (
    <>
      {rows.length > 0 ? (
        <div
          class="excerpt scroller"
          role="group"
          aria-label={`${name} near line ${line}`}
          tabIndex={0}
        >
          <table>
            <tbody>
              {rows.map((cells, index) => (
                <tr key={index} aria-current={first + index === line || undefined}>
                  <th scope="row">{first + index}</th>
                  {cells.map((cell, column) => (
                    <td key={column} colSpan={cells.length === 1 ? columns : undefined}>
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <p class="note">
          {problem ?? (lines ? "The file has no lines of text to show." : "Reading…")}
        </p>
      )}
      {lines?.length !== 0 && (
        <button
          type="button"
          class="small"
          onClick={() => setReach(reach < LONGEST_REACH ? reach * 4 : FIRST_REACH)}
        >
          {reach < LONGEST_REACH ? "More lines" : "Fewer lines"}
        </button>
      )}
    </>
  );
}
