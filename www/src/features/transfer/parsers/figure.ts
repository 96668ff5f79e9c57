import * as Plot from "@observablehq/plot";
import type { TransferSummary } from "treefold";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { roomFor, tint } from "../../../lib/charts/parts.ts";
import { interval, score } from "../../../lib/format.ts";
import { abridged } from "../../../state/files/names.ts";

export const TRAINING = { gold: "GOLD→PROJ", proj: "PROJ→PROJ" } as const;
export type Training = keyof typeof TRAINING;

export interface Cell {
  source: string;
  target: string;
  uas: number;
  interval: [number, number] | undefined;
  best: boolean;
}

export function cellsOf(summary: TransferSummary, training: Training): Cell[] {
  const { matrix, intervals, single } = summary[training];
  return summary.languages.flatMap((source, row) =>
    summary.languages.flatMap((target, column) => {
      const uas = matrix[row]?.[column];
      const best = single.sources[column] === source;
      return uas === undefined
        ? []
        : [{ source, target, uas, interval: intervals?.[row]?.[column], best }];
    }),
  );
}

const ROW_HEIGHT = 32;
/** The length of the axis’s label. */
const LEAST_HEIGHT = 128;
const WIDEST_CELL = 150;
/** Narrower cells leave their number to the tooltip and the table. */
const NARROWEST_LABELLED = 34;
/** The darkest shade on which the page's text colour is still easy to read. */
const DARKEST = 62;
/** Still tells a cell from the empty diagonal. */
const PALEST = 10;

/** A heat map of UAS. Both kinds of training tags share one scale, so that they can be compared. */
export function matrixFigure(summary: TransferSummary, training: Training): Figure {
  const { languages } = summary;
  const cells = cellsOf(summary, training);
  const scores = [...cellsOf(summary, "gold"), ...cellsOf(summary, "proj")].map(({ uas }) => uas);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const colour = (uas: number) =>
    tint("blue", PALEST + ((DARKEST - PALEST) * (uas - low)) / (high - low || 1));
  const steps = new Set([low, (low + high) / 2, high]);
  const at = { x: "target", y: "source" };

  return {
    title: `UAS by source and target language, ${TRAINING[training]}`,
    file: `transfer-${training}`,
    legend: [
      ...[...steps].map((uas) => ({
        label: `${score(uas)}% UAS`,
        colour: colour(uas),
        area: true,
      })),
      { label: "Outlined: the target’s best source", colour: "var(--text)" },
    ],
    options(width) {
      const tickFormat = (name: string) => abridged(name, width);
      const labels = languages.map(tickFormat);
      const marginLeft = roomFor(labels, width) + 22;
      const cellWidth = Math.min(WIDEST_CELL, (width - marginLeft) / languages.length);
      const upright = roomFor(labels, Infinity) <= cellWidth + 12;
      const marginTop = upright ? 46 : roomFor(labels, width) + 22;
      const axis = { domain: languages, tickSize: 0, tickFormat, padding: 0.06 };
      return {
        height: marginTop + Math.max(languages.length * ROW_HEIGHT, LEAST_HEIGHT) + 4,
        marginTop,
        marginLeft,
        marginRight: width - marginLeft - cellWidth * languages.length,
        marginBottom: 4,
        x: { ...axis, axis: "top", label: "Target: tested on", tickRotate: upright ? 0 : -90 },
        y: { ...axis, label: "Source: trained on" },
        color: { type: "identity" },
        marks: [
          Plot.cell(cells, { ...at, fill: ({ uas }: Cell) => colour(uas), rx: 3 }),
          Plot.cell(cells, { ...at, filter: "best", stroke: "var(--text)", strokeWidth: 2, rx: 3 }),
          cellWidth >= NARROWEST_LABELLED
            ? Plot.text(cells, { ...at, text: ({ uas }: Cell) => score(uas) })
            : null,
          Plot.tip(cells, Plot.pointer({ ...at, title: describe })),
        ],
      };
    },
  };
}

const describe = ({ source, target, uas, interval: ends }: Cell) =>
  `Trained on ${source}\nTested on ${target}\nUAS ${score(uas)}%\n95% interval ${interval(ends)}`;
