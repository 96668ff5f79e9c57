import * as Plot from "@observablehq/plot";
import type { Figure } from "../../lib/charts/chart.tsx";
import { barChart, NARROW } from "../../lib/charts/parts.ts";
import { interval, score } from "../../lib/format.ts";
import { isEnsemble, lasInterval, type System } from "../../state/comparison.ts";

const ROW_HEIGHT = 32;

const UAS = { label: "UAS: the head is right", colour: "var(--blue-pale)", area: true };
const LAS = { label: "LAS: head and label are right", colour: "var(--blue)", area: true };
const INTERVALS = { label: "95% intervals", colour: "var(--text)" };

/** LAS can never exceed UAS, so its bar is drawn inside the UAS bar. */
export function systemsFigure(systems: readonly System[], hasLas: boolean): Figure {
  const uas = ({ scores }: System) => scores.uas;
  const las = ({ scores }: System) => scores.las;
  const end = (side: 0 | 1) => (system: System) => system.uas_interval[side];
  const lasEnd = (side: 0 | 1) => (system: System) => lasInterval(system)?.[side];
  const ranked = systems.toSorted(
    (a, b) => Number(isEnsemble(a)) - Number(isEnsemble(b)) || uas(a) - uas(b),
  );
  const labelled = hasLas ? ranked : [];
  const hue = (system: System) => (isEnsemble(system) ? "orange" : "blue");
  const weight = (system: System) => (isEnsemble(system) ? 700 : 400);
  const names = ranked.map(({ name }) => name);

  const options: Figure["options"] = (width) => ({
    ...barChart(names, ROW_HEIGHT, "Test words right (%)", width),
    y: { domain: names, label: null, padding: 0.22 },
    marks: [
      Plot.axisY({ tickSize: 0, lineWidth: width < NARROW ? 8 : undefined }),
      Plot.barX(ranked, {
        y: "name",
        x: uas,
        fill: (s: System) => `var(--${hue(s)}-pale)`,
        rx2: 3,
      }),
      Plot.barX(labelled, { y: "name", x: las, fill: (s: System) => `var(--${hue(s)})` }),
      // On a small test set the two intervals overlap, so one stands above the other.
      Plot.ruleY(ranked, { y: "name", x1: end(0), x2: end(1), strokeWidth: 1.5, dy: -3 }),
      Plot.ruleY(labelled, { y: "name", x1: lasEnd(0), x2: lasEnd(1), strokeWidth: 1.5, dy: 3 }),
      ...ranked.map((system) =>
        Plot.text([system], {
          y: "name",
          x: end(1),
          text: () => score(uas(system)),
          textAnchor: "start",
          dx: 5,
          fontWeight: weight(system),
          fill: "currentColor",
          stroke: "var(--surface)",
        }),
      ),
      // A short bar has no room for its number; the tooltip and the table still give it.
      Plot.text(labelled, {
        filter: (system: System) => las(system) >= (width < NARROW ? 40 : 15),
        y: "name",
        x: 0,
        text: (system: System) => `LAS ${score(las(system))}`,
        textAnchor: "start",
        dx: 6,
        fill: "var(--surface)",
      }),
      Plot.tip(
        ranked,
        Plot.pointerY({
          y: "name",
          x: uas,
          title: (s: System) =>
            `${s.name}\nUAS ${score(uas(s))}% (${interval(s.uas_interval)})` +
            (hasLas ? `\nLAS ${score(las(s))}% (${interval(lasInterval(s))})` : ""),
        }),
      ),
    ],
  });
  return {
    title: `UAS${hasLas ? " and LAS" : ""} by parser`,
    file: "parsers",
    legend: hasLas ? [UAS, LAS, INTERVALS] : [UAS, INTERVALS],
    options,
  };
}
