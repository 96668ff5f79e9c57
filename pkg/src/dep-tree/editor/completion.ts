// What a field offers for the text in it. It needs no browser.
import type { EditableColumn } from "./edits.ts";

export type CompletedColumn = Exclude<EditableColumn, "form" | "head">;

/** The values to offer, commonest first. Features may be pairs, or bundles of them. */
export type Completions =
  | Readonly<Partial<Record<CompletedColumn, readonly string[]>>>
  | ((column: CompletedColumn, word: number) => readonly string[] | undefined);

export function valuesFor(completions: Completions, column: CompletedColumn, word: number) {
  const given = typeof completions === "function" ? completions(column, word) : completions[column];
  const values = column === "feats" ? given?.flatMap((bundle) => bundle.split("|")) : given;
  return [...new Set(values)].filter((value) => value && value !== "_");
}

/** The values that are the text, then those that start with it, then those with a part that does. */
export function matching(values: readonly string[], typed: string): string[] {
  const wanted = typed.toLowerCase();
  function rank(value: string): number {
    const text = value.toLowerCase();
    const parts = text.split(/[ :=]/);
    return [
      value === typed,
      text === wanted,
      parts.includes(wanted),
      text.startsWith(wanted),
      parts.some((part) => part.startsWith(wanted)),
    ].indexOf(true);
  }
  return values
    .map((value) => ({ value, rank: rank(value) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ value }) => value);
}

/** Features as they are typed: the pair that the caret is in, and the others. */
export function pairAt(text: string, caret: number): { pair: string; others: string[] } {
  const pairs = text.split("|").map((pair) => pair.trim());
  const at = text.slice(0, caret).split("|").length - 1;
  return { pair: pairs[at] ?? "", others: pairs.toSpliced(at, 1) };
}

/** In UD's order, and with the last value given for each name. Features of another kind stay as typed. */
export function bundleOf(pairs: readonly string[]): string {
  const given = pairs.filter((pair) => pair && pair !== "_");
  if (!given.every((pair) => pair.includes("="))) return given.join("|");
  const byName = new Map(given.map((pair) => [pair.split("=")[0], pair]));
  return [...byName.values()]
    .sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1))
    .join("|");
}
