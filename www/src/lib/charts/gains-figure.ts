import * as Plot from "@observablehq/plot";
import { interval, signed, signedGain, signedPrecise } from "../format.ts";
import type { Figure } from "./chart.tsx";
import { NARROW, roomFor } from "./parts.ts";

/** A system's score, and how many points that is above another's. */
interface Gain {
  score: number;
  points: number;
  interval: readonly [number, number];
}

interface Row {
  name: string;
  /** One for each measure. */
  gains: readonly Gain[];
}

interface Gains extends Pick<Figure, "title" | "file"> {
  /** What the gains are over. */
  reference: string;
  /** The names of up to three. */
  measures: readonly string[];
  rows: readonly Row[];
  /** Shows each estimate with two decimals, and not the difference of rounded scores. */
  isPrecise?: boolean;
}

const ROW_HEIGHT = 40;
/** Between the lines of one row. */
const SPACING = 13;

const STYLES = [
  { colour: "var(--muted)", point: "circle", fill: "var(--muted)" },
  { colour: "var(--blue)", point: "circle", fill: "var(--blue)" },
  { colour: "var(--orange)", point: "square", fill: "var(--surface)" },
] as const;

/** Differences from one reference, each with its interval. */
export function gainsFigure({ title, file, reference, measures, rows, isPrecise }: Gains): Figure {
  const series = STYLES.slice(measures.length > 2 ? 0 : 1).slice(0, measures.length);
  const rowHeight = ROW_HEIGHT * Math.max(1, series.length / 2);
  const names = rows.map(({ name }) => name);
  const line = (gain: Gain, index: number) => {
    const points = isPrecise ? signedPrecise(gain.points) : signedGain(gain.score, gain.points);
    const ends = interval(gain.interval, isPrecise ? signedPrecise : signed);
    return `${measures[index] ?? ""} ${points} (${ends})`;
  };

  const marks = () =>
    series.flatMap(({ colour, point, fill }, index) => {
      const gains = rows.map((row) => ({ name: row.name, ...row.gains[index] }));
      const dy = SPACING * (index - (series.length - 1) / 2);
      const common = { y: "name", dy, stroke: colour, strokeWidth: 2 };
      const end = (side: 0 | 1) => (gain: Gain) => gain.interval[side];
      return [
        Plot.ruleY(gains, { ...common, x1: end(0), x2: end(1) }),
        Plot.dot(gains, { ...common, x: "points", symbol: point, fill, r: 4 }),
      ];
    });

  return {
    title,
    file,
    legend: series.map((style, index) => ({
      ...style,
      label: `${measures[index] ?? ""}, with its 95% interval`,
    })),
    options: (width) => ({
      height: names.length * rowHeight + 50,
      marginTop: 4,
      marginBottom: 46,
      marginLeft: roomFor(names, width),
      marginRight: 16,
      x: {
        label: width < NARROW ? "Gain (points)" : `Gain over ${reference} (points)`,
        labelAnchor: "center",
        labelArrow: "none",
        ticks: width < NARROW ? 4 : 8,
        grid: true,
        nice: true,
      },
      y: { domain: names, label: null, tickSize: 0, padding: 0.5 },
      marks: [
        Plot.ruleX([0]),
        ...marks(),
        Plot.tip(
          rows,
          Plot.pointerY({
            y: "name",
            x: ({ gains }: Row) => gains[0]?.points,
            title: ({ name, gains }: Row) => [name, ...gains.map(line)].join("\n"),
          }),
        ),
      ],
    }),
  };
}
