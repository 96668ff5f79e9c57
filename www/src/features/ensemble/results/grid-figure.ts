import * as Plot from "@observablehq/plot";
import type { EnsembleReport } from "treefold";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { clickable, tint } from "../../../lib/charts/parts.ts";
import { interval } from "../../../lib/format.ts";
import { nameOfRate } from "../../../state/ensemble/results.ts";

export interface Cell {
  rate: string;
  exponent: number;
  uas: number;
  uas_interval: [number, number] | undefined;
}

export const cellsOf = ({ grid }: EnsembleReport): Cell[] =>
  grid.map(({ formula: { rates, exponent }, uas, uas_interval }) => ({
    rate: rates.map(nameOfRate).join(),
    exponent,
    uas,
    uas_interval,
  }));

/** The cells differ by tenths of a point. */
export const fine = (uas: number) => uas.toFixed(2);

const ROW_HEIGHT = 27;
/** Room for POSSUBPOSCASE:UAS. */
const MARGIN = 148;
/** Narrower cells leave their number to the tooltip and the table. */
const NARROWEST_LABELLED = 44;
/** Shares of blue. On a darker one, the page's text is hard to read. */
const [PALEST, DARKEST] = [6, 62];

export function gridFigure(
  cells: readonly Cell[],
  applied: Cell | undefined,
  apply: (cell: Cell) => void,
): Figure {
  const scores = cells.map(({ uas }) => uas);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const colour = (uas: number) => {
    // Most cells lie near the best, so the shades are spent there.
    const share = PALEST + (DARKEST - PALEST) * ((uas - low) / (high - low || 1)) ** 3;
    return tint("blue", share);
  };
  const rates = [...new Set(cells.map(({ rate }) => rate))];
  const exponents = [...new Set(cells.map(({ exponent }) => exponent))];
  const at = { x: "exponent", y: "rate" };
  const inert = { ...at, pointerEvents: "none" };

  return {
    title: "UAS by rate and exponent",
    file: "ensemble-grid",
    legend: [
      ...[...new Set([low, low + (high - low) * 0.75, high])].map((uas) => ({
        label: `${fine(uas)}% UAS`,
        colour: colour(uas),
        area: true,
      })),
      ...(applied ? [{ label: "Outlined: in use", colour: "var(--text)" }] : []),
    ],
    options: (width) => ({
      height: rates.length * ROW_HEIGHT + 50,
      marginTop: 46,
      marginLeft: MARGIN,
      marginRight: 2,
      marginBottom: 4,
      x: { domain: exponents, axis: "top", label: "Exponent", tickSize: 0, padding: 0.06 },
      y: { domain: rates, label: null, tickSize: 0, padding: 0.08 },
      color: { type: "identity" },
      marks: [
        Plot.cell(cells, {
          ...at,
          fill: ({ uas }: Cell) => colour(uas),
          rx: 3,
          render: clickable(cells, apply),
        }),
        Plot.cell(applied ? [applied] : [], {
          ...inert,
          stroke: "var(--text)",
          strokeWidth: 2,
          rx: 3,
        }),
        (width - MARGIN) / exponents.length >= NARROWEST_LABELLED
          ? Plot.text(cells, { ...inert, text: ({ uas }: Cell) => fine(uas) })
          : null,
        Plot.tip(cells, Plot.pointer({ ...at, title: describe })),
      ],
    }),
  };
}

const describe = ({ rate, exponent, uas, uas_interval }: Cell) =>
  `${rate} to the power of ${exponent}\nUAS ${fine(uas)}%\n95% interval: ${interval(uas_interval)}`;
