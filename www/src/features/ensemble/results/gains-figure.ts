import * as Plot from "@observablehq/plot";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { NARROW, roomFor } from "../../../lib/charts/parts.ts";
import { interval, signed, signedGain } from "../../../lib/format.ts";
import { type TestResults, WEIGHTINGS } from "../../../state/ensemble/results.ts";

export type Gain = TestResults["weightings"][number]["over_best"][number];

const ROW_HEIGHT = 40;

const SERIES = [
  { label: "UAS", colour: "var(--blue)", point: "circle", dy: -7, fill: "var(--blue)" },
  { label: "LAS", colour: "var(--orange)", point: "square", dy: 7, fill: "var(--surface)" },
] as const;

export function gainsFigure({ weightings }: TestResults, hasLas: boolean): Figure {
  const series = SERIES.slice(0, hasLas ? 2 : 1);
  const rows = weightings.map(({ weighting, scores, over_best }) => ({
    name: WEIGHTINGS[weighting],
    scores,
    gains: over_best,
  }));
  type Row = (typeof rows)[number];
  const names = rows.map(({ name }) => name);
  const line =
    ({ uas, las }: Row["scores"]) =>
    (gain: Gain, index: number) =>
      `${index === 0 ? "UAS" : "LAS"} ${signedGain(index === 0 ? uas : las, gain.points)} (${interval(gain.interval, signed)})`;

  const marks = () =>
    series.flatMap(({ colour, point, dy, fill }, index) => {
      const gains = rows.map((row) => ({ name: row.name, ...row.gains[index === 0 ? 0 : 1] }));
      const common = { y: "name", dy, stroke: colour, strokeWidth: 2 };
      const end = (side: 0 | 1) => (gain: Gain) => gain.interval[side];
      return [
        Plot.ruleY(gains, { ...common, x1: end(0), x2: end(1) }),
        Plot.dot(gains, { ...common, x: "points", symbol: point, fill, r: 4 }),
      ];
    });

  return {
    title: "Each weighting’s gain over the best member, with 95% intervals",
    file: "ensemble-gains",
    legend: series.map(({ label, ...rest }) => ({
      ...rest,
      label: `${label}, with its 95% interval`,
    })),
    options: (width) => ({
      height: names.length * ROW_HEIGHT + 50,
      marginTop: 4,
      marginBottom: 46,
      marginLeft: roomFor(names, width),
      marginRight: 16,
      x: {
        label: width < NARROW ? "Gain (points)" : "Gain over the best member (points)",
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
            x: ({ gains }: Row) => gains[0].points,
            title: ({ name, scores, gains }: Row) =>
              [name, ...gains.slice(0, series.length).map(line(scores))].join("\n"),
          }),
        ),
      ],
    }),
  };
}
