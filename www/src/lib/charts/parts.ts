import * as Plot from "@observablehq/plot";
import type { LegendEntry } from "./legend.tsx";

export const LINE_CHART = {
  height: 290,
  marginTop: 30,
  marginBottom: 46,
  marginLeft: 40,
  marginRight: 12,
  y: { labelArrow: "none", ticks: 6 },
} satisfies Plot.PlotOptions;

export const PERCENT_AXIS = {
  domain: [0, 100],
  label: "Data that the tagger learns from, p (%)",
  labelAnchor: "center",
  labelArrow: "none",
} satisfies Plot.ScaleOptions;

export const FOLDS_BAND: LegendEntry = {
  label: "What 2 to 20 folds can reach",
  colour: "var(--band)",
  area: true,
};

/** Two folds train on half of the data, and twenty on 95% of it. */
export const foldsBand = () => Plot.rectX([null], { x1: 50, x2: 95, fill: FOLDS_BAND.colour });

/** A mark of its own, so that it can be drawn over the band. */
export const gridLines = () => Plot.gridY({ ticks: LINE_CHART.y.ticks });

export const NARROW = 480;

/** The margin that the longest of some labels needs, leaving most of the width to the chart. */
export const roomFor = (labels: readonly string[], width: number) =>
  Math.min(Math.max(...labels.map(({ length }) => length)) * 7.5 + 12, width * 0.36);

/** The frame of horizontal bars that show percentages. */
export const barChart = (names: string[], rowHeight: number, label: string, width: number) =>
  ({
    height: names.length * rowHeight + 50,
    marginTop: 4,
    marginBottom: 46,
    marginLeft: roomFor(names, width),
    marginRight: 30,
    x: { ...PERCENT_AXIS, label, ticks: width < NARROW ? 4 : 10, grid: true },
  }) satisfies Plot.PlotOptions;

/** Lets a mark's shapes be clicked. The shape of `picked` gets the class of that name. */
export function clickable<Datum>(
  data: readonly Datum[],
  onClick: (datum: Datum) => void,
  picked?: Datum,
): Plot.RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const shapes = next?.(index, scales, values, dimensions, context) ?? null;
    shapes?.classList.add("clickable");
    // Plot would pin its tooltip, over the next shape to be clicked.
    shapes?.addEventListener("pointerdown", (event) => event.stopPropagation());
    for (const [at, shape] of [...(shapes?.children ?? [])].entries()) {
      const datum = data[index[at] ?? -1];
      if (datum === undefined) continue;
      shape.classList.toggle("picked", datum === picked);
      shape.addEventListener("click", () => onClick(datum));
    }
    return shapes;
  };
}

/** A colour of the theme, thinned with the background's. */
export const tint = (colour: "blue" | "orange", percent: number) =>
  `color-mix(in srgb, var(--${colour}) ${percent.toFixed(0)}%, var(--surface))`;
