import * as Plot from "@observablehq/plot";
import type { ProjectionSummary } from "treefold";
import type { Figure } from "../../../lib/charts/chart.tsx";
import { barChart } from "../../../lib/charts/parts.ts";
import { count, score } from "../../../lib/format.ts";
import { abridged, shortName } from "../../../state/files/names.ts";

type Source = ProjectionSummary["sources"][number];

const ROW_HEIGHT = 24;

export function coverageFigure({ sources }: ProjectionSummary): Figure {
  const ranked = sources.toSorted((a, b) => b.coverage - a.coverage);
  const names = ranked.map(({ name }) => name);
  const label = (width: number) => (name: string) => abridged(shortName(name, sources), width);
  const at = { y: "name", x: "coverage" };
  const describe = (source: Source) =>
    `${source.name}\nCoverage ${score(source.coverage)}%\n${count(source.sentences, "sentence")}`;
  return {
    title: "Coverage by translation",
    file: "projection-coverage",
    legend: [],
    options: (width) => ({
      ...barChart(names.map(label(width)), ROW_HEIGHT, "Target words with a link (%)", width),
      y: { domain: names, label: null, padding: 0.22, tickSize: 0, tickFormat: label(width) },
      marks: [
        Plot.barX(ranked, { ...at, fill: "var(--blue)", rx2: 3 }),
        Plot.text(ranked, {
          ...at,
          text: ({ coverage }: Source) => score(coverage),
          textAnchor: "start",
          dx: 5,
        }),
        Plot.tip(ranked, Plot.pointerY({ ...at, title: describe })),
      ],
    }),
  };
}
