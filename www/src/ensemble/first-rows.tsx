import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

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
