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

export const show = (value: number, decimals = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** A figure with its target in brackets. A miss says so. */
export function against(
  value: number,
  sign: "≥" | "≤",
  target: number | undefined,
  decimals = 0,
): string {
  if (target === undefined) return show(value, decimals);
  const met = sign === "≥" ? value >= target : value <= target;
  return `${show(value, decimals)} (${met ? "" : "**missed** "}${sign} ${target.toLocaleString("en")})`;
}

/** A page with new text between its two marks. */
export function withTables(page: string, tables: string): string {
  const [start, end] = ["<!-- tables -->", "<!-- end of tables -->"];
  const marked = new RegExp(`${start}.*${end}`, "s");
  if (!marked.test(page)) throw new Error(`The page has no ${start} before an ${end}.`);
  return page.replace(marked, () => paragraphs(start, tables, end));
}
