interface Props {
  caption: string;
  columns: string[];
  /** The first cell of a row names it. */
  rows: string[][];
}

/** A chart's numbers as a table, folded away. */
export function Numbers({ caption, columns, rows }: Props) {
  return (
    <details>
      <summary>Show the numbers</summary>
      <div class="scroller" role="group" aria-label={caption} tabIndex={0}>
        <table class="numbers">
          <caption>{caption}</caption>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
