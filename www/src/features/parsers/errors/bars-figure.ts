import * as Plot from "@observablehq/plot";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { barChart, NARROW } from "../../../lib/charts/parts.ts";
import { count, integer, interval, score } from "../../../lib/format.ts";
import { type Group, hasLas, type Item, type Picking, targets } from "./aspect.ts";

export type Bar = Item & Group;

const ROW_HEIGHT = 28;
/** Two thin bars share a row, this far above and below its middle. */
const OFFSET = 5;
const INSET = { near: 4, far: ROW_HEIGHT / 2 };

/** The width of the column of word counts. */
const COUNTS = 58;
/** Between the text of a row and the outline that it gets when picked. */
const PADDING = 6;

const METRICS = [
  {
    key: "uas",
    label: "UAS, upper bar: the head is right",
    colour: "var(--blue-pale)",
    dy: -OFFSET,
    insetTop: INSET.near,
    insetBottom: INSET.far,
  },
  {
    key: "las",
    label: "LAS, lower bar: head and label are right",
    colour: "var(--blue)",
    dy: OFFSET,
    insetTop: INSET.far,
    insetBottom: INSET.near,
  },
] as const;

/** A halo keeps the line visible on the stronger bar. */
const INTERVAL_STROKES = [
  { stroke: "var(--surface)", strokeWidth: 3, strokeOpacity: 0.7 },
  { stroke: "var(--text)", marker: "tick" },
] as const;

const describe = (bar: Bar) =>
  [
    `${bar.name}: ${count(bar.words.length, "word")}`,
    `UAS ${score(bar.uas)}% (${interval(bar.uas_interval)})`,
    ...(hasLas(bar) ? [`LAS ${score(bar.las)}% (${interval(bar.las_interval)})`] : []),
  ].join("\n");

export function barsFigure(bars: readonly Bar[], axis: string, picking: Picking): Figure {
  const names = bars.map(({ name }) => name);
  const scored = { uas: bars, las: bars.filter(hasLas) };
  const metrics = METRICS.filter(({ key }) => scored[key].length > 0);
  const options: Figure["options"] = (width) => {
    const frame = barChart(names, ROW_HEIGHT, "Test words right (%)", width);
    const marginLeft = frame.marginLeft + 2 * PADDING;
    const heading = { frameAnchor: "top-left", dy: -16, fontWeight: 600 } as const;
    return {
      ...frame,
      height: frame.height + 20,
      marginTop: frame.marginTop + 20,
      marginLeft,
      marginRight: COUNTS,
      y: { domain: names, label: null, padding: 0 },
      marks: [
        Plot.axisY({
          tickSize: 0,
          lineWidth: width < NARROW ? 8 : undefined,
          textOverflow: width < NARROW ? "ellipsis" : undefined,
        }),
        Plot.text([axis], { ...heading, dx: PADDING - marginLeft }),
        Plot.text(["Words"], { ...heading, frameAnchor: "top-right", dx: COUNTS - PADDING }),
        metrics.map(({ key, colour, dy, insetTop, insetBottom }) => [
          Plot.barX(scored[key], { y: "name", x: key, fill: colour, insetTop, insetBottom }),
          INTERVAL_STROKES.map((stroke) =>
            Plot.ruleY(scored[key], {
              y: "name",
              x1: (bar: Bar) => bar[`${key}_interval`][0],
              x2: (bar: Bar) => bar[`${key}_interval`][1],
              dy,
              ...stroke,
            }),
          ),
        ]),
        Plot.text(bars, {
          y: "name",
          text: ({ words }: Bar) => integer(words.length),
          frameAnchor: "right",
          dx: COUNTS - PADDING,
        }),
        Plot.barX(bars, {
          y: "name",
          x1: 0,
          x2: 100,
          insetLeft: -marginLeft,
          insetRight: -COUNTS,
          rx: 4,
          ...targets(bars, picking),
        }),
        Plot.tip(bars, Plot.pointerY({ y: "name", x: "uas", title: describe })),
      ],
    };
  };
  const by = axis.toLowerCase();
  return {
    title: `${metrics.map(({ key }) => key.toUpperCase()).join(" and ")} by ${by}`,
    file: `errors-by-${by.replace(/\W+/g, "-")}`,
    legend: [
      ...metrics.map(({ label, colour }) => ({ label, colour, area: true })),
      { label: "95% interval", colour: "var(--text)" },
    ],
    options,
  };
}
