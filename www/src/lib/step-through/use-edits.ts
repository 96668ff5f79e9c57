import type { Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { intoRange } from "../controls/typed-fields.tsx";
import { digest } from "../digest.ts";
import type { Range } from "../setting-kinds.ts";

/** Each edited cell's value, by `column:row`. It is missing where the cell was emptied. */
export type Edits = ReadonlyMap<string, number | undefined>;

const CELL = /^(\d+:\d+):(-?\d*\.?\d+)?$/;
const OWNER = "for:";

/**
 * A user's edits to a table of numbers, which hold only for the `subject` that they were made for.
 * The setting lists them as `column:row:value`, with commas between, and ends in `for:` and the
 * subject's digest. A list without one, as in a link written by hand, is for the first subject shown.
 */
export function useEdits(setting: Signal<string>, subject: unknown, range: Range) {
  const owner = OWNER + digest(subject);
  const text = setting.value;
  const written = text.split(",").find((item) => item.startsWith(OWNER));
  useLayoutEffect(() => {
    if (text && !written) setting.value = `${text},${owner}`;
  });
  const own = (written ?? owner) === owner ? text : "";
  const edits = useMemo(() => read(own, range), [own, range]);

  function edit(column: number, row: number, value: number | undefined): void {
    const all = new Map(edits).set(`${column}:${row}`, value);
    setting.value = [...Array.from(all, (cell) => cell.join(":")), owner].join();
  }
  return { edits, edit, undo: () => void (setting.value = "") };
}

function read(text: string, range: Range): Edits {
  const cells = text.split(",").flatMap((item) => {
    const [, place, value] = CELL.exec(item) ?? [];
    if (!place) return [];
    return [[place, value === undefined ? undefined : intoRange(Number(value), range)] as const];
  });
  return new Map(cells);
}
