export type Cell = string | number | undefined;

/** Numbers get one decimal, as in the paper. The first `labels` columns are aligned to the left. */
export function table(header: string[], rows: Cell[][], labels = 1): string {
  const text = (cell: Cell) => (typeof cell === "number" ? cell.toFixed(1) : (cell ?? ""));
  const line = (cells: Cell[]) =>
    `| ${header.map((_, column) => text(cells[column])).join(" | ")} |`;
  const rule = header.map((_, column) => (column < labels ? "---" : "---:"));
  return [header, rule, ...rows].map(line).join("\n");
}

export function signed(value: number, decimals = 1): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

export const paragraphs = (...parts: string[]) => parts.join("\n\n");
