import { plot } from "@observablehq/plot";
import { render } from "preact";
import type { Figure } from "../ui/chart.tsx";
import { Swatch, SWATCH_WIDTH } from "../ui/legend.tsx";

const WIDTH = 720;
const MARGIN = 16;
const TITLE_HEIGHT = 28;
const LEGEND_ROW = 20;
const LEGEND_COLUMNS = 2;
const FONT = { "font-family": "Helvetica, Arial, sans-serif", "font-size": 13 };

/** A figure as a file for slides: on white, with its title and legend, and needing no CSS. */
export function standaloneSvg({ title, legend, options }: Figure): string {
  const drawing = plot({ width: WIDTH, ...options(WIDTH) });
  drawing.querySelectorAll("style, [aria-label=tip]").forEach((element) => element.remove());
  const legendTop = TITLE_HEIGHT + Number(drawing.getAttribute("height")) + LEGEND_ROW;
  const width = WIDTH + 2 * MARGIN;
  const rows = Math.ceil(legend.length / LEGEND_COLUMNS);
  const height = legendTop + rows * LEGEND_ROW + MARGIN;
  const place = (index: number) => [
    (Math.floor(index / rows) * WIDTH) / LEGEND_COLUMNS,
    legendTop + (index % rows) * LEGEND_ROW,
  ];

  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  render(
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} {...FONT}>
      <rect width={width} height={height} fill="var(--surface)" />
      <g transform={`translate(${MARGIN} ${MARGIN})`} fill="currentColor">
        <text y={12} font-size={15} font-weight={700}>
          {title}
        </text>
        <g
          transform={`translate(0 ${TITLE_HEIGHT})`}
          text-anchor="middle"
          ref={(group) => group?.append(...drawing.childNodes)}
        />
        {legend.map((entry, index) => (
          <g key={entry.label} transform={`translate(${place(index).join(" ")})`}>
            <Swatch {...entry} />
            <text x={SWATCH_WIDTH + 8} y={4.5}>
              {entry.label}
            </text>
          </g>
        ))}
      </g>
    </svg>,
    paper,
  );

  document.body.append(paper);
  inlineColours(paper);
  paper.remove();
  return [...paper.children].map((svg) => new XMLSerializer().serializeToString(svg)).join("");
}

/** Replaces the theme's variables with the colours that they have under `root`. */
function inlineColours(root: Element): void {
  const colours = (["fill", "stroke"] as const).flatMap((property) =>
    [...root.querySelectorAll(`[${property}]`)].map(
      (element) => [element, property, getComputedStyle(element)[property]] as const,
    ),
  );
  for (const [element, property, colour] of colours) element.setAttribute(property, asRgb(colour));
}

/** A mixed colour computes to `color(srgb …)`, which drawing programs do not read. */
function asRgb(colour: string): string {
  const shares = /^color\(srgb (.+)\)$/.exec(colour)?.[1]?.split(" ");
  return shares
    ? `rgb(${shares.map((share) => Math.round(Number(share) * 255)).join(", ")})`
    : colour;
}
