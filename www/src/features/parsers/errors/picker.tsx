import { useMemo, useRef } from "preact/hooks";
import { Chart } from "../../../lib/charts/chart.tsx";
import { type Aspect, type Item, most } from "./aspect.ts";

interface Props {
  aspect: Aspect;
  picked: Item | undefined;
  onPick: (item: Item) => void;
  /** Called when a click or Enter asks to see the picked item's sentences. */
  onOpen: () => void;
}

/** A chart in which one bar or cell is picked, by a click or with the arrow keys. */
export function Picker({ aspect, picked, onPick, onOpen }: Props) {
  const chart = useRef<HTMLDivElement>(null);
  const byMouse = useRef(true);
  const figure = useMemo(() => {
    const onClick = (item: Item) => {
      onPick(item);
      // A tap is also the only way to see a value, so it must not scroll the chart away.
      if (byMouse.current) onOpen();
    };
    return aspect.figure({ picked, onClick });
  }, [aspect, picked]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey || !picked) return;
    const next = neighbour(aspect.items, picked, event.key);
    if (event.key === "Enter") onOpen();
    if (!next) return;
    event.preventDefault();
    onPick(next);
    const shapes = chart.current?.querySelectorAll(".targets rect");
    shapes?.[aspect.items.indexOf(next)]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  return (
    <div
      ref={chart}
      class="picker scroller"
      role="group"
      aria-label="Pick words with the arrow keys, and go to their sentences with Enter"
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerUp={({ pointerType }) => (byMouse.current = pointerType === "mouse")}
    >
      <div style={{ minWidth: `${aspect.leastWidth ?? 0}rem` }}>
        <Chart figure={figure} />
      </div>
    </div>
  );
}

/** Left and right go through every item in turn. Up and down go to the nearest in the next row. */
function neighbour(items: readonly Item[], from: Item, key: string): Item | undefined {
  const nearestIn = (row: number | undefined) =>
    most(
      items.filter((item) => item.row === row),
      ({ column }) => -Math.abs(column - from.column),
    );
  const moves: Record<string, Item | undefined> = {
    ArrowLeft: items[items.indexOf(from) - 1],
    ArrowRight: items[items.indexOf(from) + 1],
    ArrowUp: nearestIn(items.findLast(({ row }) => row < from.row)?.row),
    ArrowDown: nearestIn(items.find(({ row }) => row > from.row)?.row),
    Home: items.at(0),
    End: items.at(-1),
  };
  return moves[key];
}
