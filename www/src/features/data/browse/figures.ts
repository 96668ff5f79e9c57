import * as Plot from "@observablehq/plot";
import type { Profile } from "treefold";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { barChart, clickable, LINE_CHART, roomFor } from "../../../lib/charts/parts.ts";
import { count, integer } from "../../../lib/format.ts";
import { sum } from "./facts.ts";
import type { Bar, Topic } from "./topics.ts";

/** Enough for all of UD's tags. The table under a chart has every row. */
export const MOST_BARS = 17;
const ROW_HEIGHT = 20;
const MOST_BINS = 60;

export function barFigure(topic: Topic, onPick: (name: string) => void): Figure {
  const [{ title, file, columns }, bars] = [topic, topic.bars.slice(0, MOST_BARS)];
  const names = bars.map(({ name }) => name);
  const at = { y: "name", x: "value" };
  const describe = ({ name, detail }: Bar) => `${name}\n${detail}`;
  const render = clickable(names, onPick);
  const options = (width: number): Plot.PlotOptions => {
    const frame = barChart(names, ROW_HEIGHT, columns[1], width);
    const longest = Math.max(...bars.map(({ value }) => value));
    return {
      ...frame,
      // Labels with subtypes are long, and these bars can spare the room.
      marginLeft: roomFor(names, 1.4 * width),
      marginRight: 40,
      // From 4 up, so that no tick falls between whole numbers.
      x: { ...frame.x, domain: [0, Math.max(4, longest)], ticks: 4 },
      y: { domain: names, label: null, padding: 0.22, tickSize: 0 },
      marks: [
        Plot.barX(bars, { ...at, fill: "var(--blue)" }),
        Plot.text(bars, { ...at, text: "text", textAnchor: "start", dx: 5 }),
        // Whole rows, since a bar may be too short to hit.
        Plot.cellY(bars, { y: "name", fill: "none", pointerEvents: "all", inset: -2, render }),
        Plot.tip(bars, Plot.pointerY({ ...at, title: describe, maxRadius: ROW_HEIGHT / 2 })),
      ],
    };
  };
  return { title, file, legend: [], options };
}

/** Sentences by length, in ranges wide enough that there are not too many. */
export function lengthBins({ lengths }: Profile) {
  const longest = lengths.at(-1)?.length ?? 1;
  const step = [1, 2, 5, 10, 20].find((size) => size * MOST_BINS >= longest) ?? 50;
  const bins = Array.from({ length: Math.ceil(longest / step) }, (_, bin) => {
    const [from, to] = [bin * step + 1, (bin + 1) * step];
    const rows = lengths.filter(({ length }) => from <= length && length <= to);
    const name = step === 1 ? `${from}` : `${from}–${to}`;
    return { name, from, to, all: sum(rows, "sentences"), crossed: sum(rows, "non_projective") };
  });
  return bins.filter(({ all }) => all > 0);
}

type Bin = ReturnType<typeof lengthBins>[number];

const CROSSED = { label: "With a non-projective arc (below)", colour: "var(--orange)", area: true };
const OTHERS = { label: "Other sentences", colour: "var(--blue-pale)", area: true };

export function lengthFigure(bins: Bin[]): Figure {
  const span = { x1: ({ from }: Bin) => from - 0.5, x2: ({ to }: Bin) => to + 0.5, y1: 0 };
  const gap = { insetLeft: 0.5, insetRight: 0.5 };
  const describe = ({ name, all, crossed }: Bin) =>
    `Length ${name}\n${count(all, "sentence")}\n${integer(crossed)} with a non-projective arc`;
  const middle = ({ from, to }: Bin) => (from + to) / 2;
  const highest = Math.max(6, ...bins.map(({ all }) => all));
  return {
    title: "Sentences by length",
    file: "sentence-lengths",
    legend: [OTHERS, CROSSED],
    options: () => ({
      ...LINE_CHART,
      height: 240,
      marginLeft: 48,
      x: { label: "Length (words)", labelAnchor: "center", labelArrow: "none" },
      y: { ...LINE_CHART.y, domain: [0, highest], label: "Sentences", grid: true },
      marks: [
        Plot.rect(bins, { ...span, ...gap, y2: "all", fill: OTHERS.colour }),
        Plot.rect(bins, { ...span, ...gap, y2: "crossed", fill: CROSSED.colour }),
        Plot.tip(bins, Plot.pointerX({ x: middle, y: "all", title: describe })),
      ],
    }),
  };
}
