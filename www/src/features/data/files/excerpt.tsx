import { useState } from "preact/hooks";
import type { InputFile } from "treefold";
import { useAnswer } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";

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
