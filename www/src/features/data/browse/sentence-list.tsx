import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Match } from "treefold";
import { integer } from "../../../lib/format.ts";
import { MarkedLine } from "../../../lib/text/sentence-line.tsx";
import type { Results } from "./results.ts";

const ROWS_SHOWN = 8;
/** Rows drawn on either side of those in view, so that scrolling meets no gap. */
const ROWS_SPARE = 12;

const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: ROWS_SHOWN,
  PageUp: -ROWS_SHOWN,
  End: Infinity,
  Home: -Infinity,
};

/** The words to mark. Where all match, as without a search, marks would tell nothing. */
export const foundIn = ({ matched, forms }: Match) =>
  matched.length < forms.length ? matched : [];

const rowId = (index: number) => `found-${index}`;

/** Draws only the rows in view. They have one height, so each one's place follows from its number. */
export function SentenceList({ results, total }: { results: Results; total: number }) {
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const selected = results.selected.value;
  const first = Math.max(0, top - ROWS_SPARE);
  const length = Math.min(total, top + ROWS_SHOWN + ROWS_SPARE) - first;
  const near = Array.from({ length }, (_, step) => first + step);
  // Screen readers need the selected row to exist, wherever the list is scrolled to.
  const rows = [...new Set([...near, selected])].sort((a, b) => a - b);

  useLayoutEffect(() => {
    setTop(0);
    box.current?.scrollTo(0, 0);
  }, [results]);
  useEffect(() => results.want(rows), [results, top, selected]);

  function move(event: KeyboardEvent, list: HTMLElement): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.min(total - 1, Math.max(0, results.selected.peek() + step));
    const height = list.scrollHeight / total;
    const lowest = (next + 1) * height - list.clientHeight;
    list.scrollTop = Math.min(next * height, Math.max(list.scrollTop, lowest));
    results.selected.value = next;
  }

  return (
    <div
      ref={box}
      class="sentence-list"
      style={{ "--rows": total, "--rows-shown": ROWS_SHOWN }}
      role="listbox"
      aria-label="Sentences found"
      aria-activedescendant={rowId(selected)}
      tabIndex={0}
      onKeyDown={(event) => move(event, event.currentTarget)}
      onScroll={({ currentTarget: list }) =>
        setTop(Math.floor((list.scrollTop / list.scrollHeight) * total))
      }
    >
      {rows.map((index) => (
        <div
          key={index}
          id={rowId(index)}
          role="option"
          aria-selected={index === selected}
          aria-posinset={index + 1}
          aria-setsize={total}
          style={{ "--row": index }}
          onClick={() => (results.selected.value = index)}
        >
          <Row match={results.row(index)} />
        </div>
      ))}
    </div>
  );
}

function Row({ match }: { match: Match | undefined }) {
  if (!match) return <span class="note">…</span>;
  return (
    <>
      <span class="note">
        {match.role} {integer(match.number)}
      </span>{" "}
      <MarkedLine forms={match.forms} marked={foundIn(match)} />
    </>
  );
}
