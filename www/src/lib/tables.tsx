import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Unfinished } from "./step.tsx";

/** The first cell of a row names it. */
export type Row = readonly ComponentChildren[];

interface Props {
  caption: string;
  /** Titles over runs of columns, each with the number that it spans. */
  groups?: readonly (readonly [title: string, columns: number])[];
  columns: Row;
  rows: readonly Row[];
  footer?: readonly Row[];
}

export function Table({ caption, groups, columns, rows, footer = [] }: Props) {
  const unfinished = useContext(Unfinished);
  return (
    <div>
      {/* Not a <caption>, which would scroll out of sight with a wide table. */}
      <p class="note">
        {unfinished && <strong class="so-far">So far: </strong>}
        {caption}
      </p>
      <div class="scroller" role="group" aria-label={caption} tabIndex={0}>
        <table class="numbers">
          <thead>
            {groups && (
              <tr class="groups">
                {groups.map(([title, span], index) =>
                  title ? (
                    <th key={index} scope="colgroup" colSpan={span}>
                      {title}
                    </th>
                  ) : (
                    <td key={index} colSpan={span} />
                  ),
                )}
              </tr>
            )}
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(tableRow)}</tbody>
          {footer.length > 0 && <tfoot>{footer.map(tableRow)}</tfoot>}
        </table>
      </div>
    </div>
  );
}

function tableRow([name, ...cells]: Row, index: number) {
  return (
    <tr key={index}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

/** A chart's numbers as a table, folded away. */
export function FoldedTable(props: Props) {
  return (
    <details>
      <summary>Show the numbers</summary>
      <Table {...props} />
    </details>
  );
}

/** A score that is bold if it is the best, with what was chosen to reach it. */
export function Scored({ text, best, by }: { text: string; best?: boolean; by?: string }) {
  return (
    <>
      {by && <bdi class="note">{by}</bdi>} {best ? <strong>{text}</strong> : text}
    </>
  );
}

/** A note on its own line in a cell, such as a figure's interval. */
export const CellNote = ({ children }: { children: ComponentChildren }) => (
  <span class="note under">{children}</span>
);

const FIRST_ROWS = 8;

/** The rows of a long table that are on show, and the button that shows the rest. */
export function useFirstRows<Row>(rows: readonly Row[]): [readonly Row[], ComponentChildren] {
  const [all, setAll] = useState(false);
  const button = rows.length > FIRST_ROWS && (
    <button type="button" class="small more" onClick={() => setAll(!all)}>
      {all ? "Show fewer rows" : `Show all ${rows.length} rows`}
    </button>
  );
  return [all ? rows : rows.slice(0, FIRST_ROWS), button];
}
