import * as Plot from "@observablehq/plot";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { roomFor, tint } from "../../../lib/charts/parts.ts";
import { count, score } from "../../../lib/format.ts";
import { type Confusion, type Item, type Picking, targets } from "./aspect.ts";

export type Cell = Item & Confusion;

export const CELL = { height: 24, narrowest: 24, widest: 48 };
/** Shares of orange, up to the darkest on which the page's text is still easy to read. */
const [PALEST, DARKEST] = [10, 55];
const RIGHT = "var(--band)";
const AXIS_LABEL = 22;

export const isMistake = ({ gold, predicted }: Confusion) => gold !== predicted;

/** What the names at the side, or those on top, take up. */
export const marginFor = (names: readonly string[]) => roomFor(names, 400) + AXIS_LABEL;

const describe = ({ gold, predicted, words, share }: Cell) =>
  `Gold ${gold}, predicted ${predicted}\n${count(words.length, "word")}, ${score(share)}% of the row`;

/** Four digits would not fit a cell. */
const brief = ({ words: { length } }: Cell) =>
  length < 1000 ? `${length}` : `${Math.round(length / 1000)}k`;

/** Only mistakes are shaded, since the diagonal would drown them. */
export function matrixFigure(
  cells: readonly Cell[],
  names: string[],
  kind: string,
  picking: Picking,
): Figure {
  const sizes = cells.filter(isMistake).map(({ words }) => words.length);
  const largest = Math.max(1, ...sizes);
  const shade = (size: number) => {
    const percent = PALEST + (DARKEST - PALEST) * Math.sqrt(size / largest);
    return tint("orange", percent);
  };
  const fill = (cell: Cell) => (isMistake(cell) ? shade(cell.words.length) : RIGHT);
  const steps = sizes.length > 0 ? new Set([Math.min(...sizes), largest]) : [];
  const at = { x: "predicted", y: "gold" };

  return {
    title: `Confusion matrix of ${kind}s, in words`,
    file: `confused-${kind}s`,
    legend: [
      { label: "On the diagonal: right", colour: RIGHT, area: true },
      ...[...steps].map((size) => ({
        label: count(size, "mistake"),
        colour: shade(size),
        area: true,
      })),
    ],
    options(width) {
      const margin = marginFor(names);
      const cellWidth = Math.min(CELL.widest, (width - margin) / names.length);
      const axis = { domain: names, tickSize: 0, padding: 0.06, grid: true };
      return {
        height: margin + Math.max(names.length, 3) * CELL.height + 2,
        marginTop: margin,
        marginLeft: margin,
        marginRight: width - margin - cellWidth * names.length,
        marginBottom: 2,
        x: {
          ...axis,
          axis: "top",
          label: `Predicted ${kind}`,
          labelAnchor: "left",
          tickRotate: -90,
        },
        y: { ...axis, label: `Gold ${kind}` },
        color: { type: "identity" },
        marks: [
          Plot.cell(cells, { ...at, fill, rx: 3 }),
          Plot.text(cells, { ...at, text: brief, fontSize: Math.min(12, cellWidth / 2) }),
          Plot.cell(cells, { ...at, rx: 3, ...targets(cells, picking) }),
          Plot.tip(cells, Plot.pointer({ ...at, maxRadius: CELL.widest / 2, title: describe })),
        ],
      };
    },
  };
}
