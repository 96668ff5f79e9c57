import { type ComponentChildren, render } from "preact";
import { directionOfLetters, markedRightToLeft } from "../../../../pkg/src/dep-tree/direction.ts";
import { serialise } from "../../../../pkg/src/dep-tree/svg.ts";
import { widthOfWord } from "../text/word-width.ts";
import { type LegendEntry, Swatch, SWATCH_WIDTH } from "./legend.tsx";

/** The least width of an exported figure, which leaves room for two columns of legend. */
export const WIDTH = 720;
const MARGIN = 16;
const ROW = 20;
const LEGEND_COLUMNS = 2;
const FONT = { "font-family": "Helvetica, Arial, Noto Sans Tamil, sans-serif", "font-size": 13 };

/** All that the page's style sheets may say about a drawing. */
const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linejoin",
  "paint-order",
  "opacity",
  "font-size",
  "font-weight",
  "text-anchor",
  "text-decoration-line",
];

export interface Drawing {
  width: number;
  height: number;
  /** SVG elements. */
  shapes: ComponentChildren;
}

/** A drawing as a file for slides: on white, with its title and legend, and needing no CSS. */
export function standaloneSvg(title: string, legend: readonly LegendEntry[], drawing: Drawing) {
  const room = Math.max(WIDTH, drawing.width);
  const lines = wrap(title, room);
  const drawingTop = lines.length * ROW + MARGIN / 2;
  const legendTop = drawingTop + drawing.height + ROW;
  const rows = Math.ceil(legend.length / LEGEND_COLUMNS);
  const [width, height] = [room + 2 * MARGIN, legendTop + rows * ROW + MARGIN];
  const place = (index: number) => [
    (Math.floor(index / rows) * WIDTH) / LEGEND_COLUMNS,
    legendTop + (index % rows) * ROW,
  ];

  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  render(
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} {...FONT}>
      <rect width={width} height={height} fill="var(--surface)" />
      <g transform={`translate(${MARGIN} ${MARGIN})`} fill="currentColor">
        {lines.map((line, index) => (
          <text key={index} y={12 + index * ROW} font-size={15} font-weight={700}>
            {line}
          </text>
        ))}
        <g
          transform={`translate(${(room - drawing.width) / 2} ${drawingTop})`}
          text-anchor="middle"
        >
          {drawing.shapes}
        </g>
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
  inlineStyles(paper);
  paper.remove();
  for (const word of paper.querySelectorAll(".form")) {
    if (directionOfLetters(word.textContent) === "rtl") {
      word.textContent = markedRightToLeft(word.textContent);
    }
  }
  return [...paper.children].map(serialise).join("");
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.pop();
    if (last === undefined) lines.push(word);
    else if (widthOfWord(`${last} ${word}`) > width) lines.push(last, word);
    else lines.push(`${last} ${word}`);
  }
  return lines;
}

/** Turns the theme's variables and the style sheets' rules into plain attributes. */
function inlineStyles(root: Element): void {
  const attributes = [...root.querySelectorAll("svg *")].flatMap((element) => {
    const own = getComputedStyle(element);
    const inherited = getComputedStyle(element.parentElement ?? root);
    return STYLES.flatMap((name) => {
      const value = own.getPropertyValue(name);
      const needed = element.hasAttribute(name) || value !== inherited.getPropertyValue(name);
      return needed ? [{ element, name, value }] : [];
    });
  });
  for (const { element, name, value } of attributes) {
    element.setAttribute(name.replace(/-line$/, ""), portable(value));
  }
}

/** Drawing programs read neither a transparent colour nor a mixed one, which is `color(srgb …)`. */
function portable(value: string): string {
  if (value === "rgba(0, 0, 0, 0)") return "none";
  const shares = /^color\(srgb (.+)\)$/.exec(value)?.[1]?.split(" ");
  return shares
    ? `rgb(${shares.map((share) => Math.round(Number(share) * 255)).join(", ")})`
    : value;
}
