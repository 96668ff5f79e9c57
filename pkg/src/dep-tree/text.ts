import { directionOfWord } from "./direction.ts";
import type { Measure, Text, TextKind } from "./shapes.ts";
import { svg } from "./svg.ts";

/** The drawing's units are pixels at this font size. It scales with the element's own. */
export const UNITS_PER_EM = 16;

const FONTS = {
  form: { size: UNITS_PER_EM, weight: 500 },
  tag: { size: 11, weight: 600 },
  label: { size: 12, weight: 500 },
  token: { size: 13, weight: 500 },
} satisfies Record<TextKind, object>;

/** From the middle of a line to its baseline. Drawing programs ignore `dominant-baseline`. */
const BASELINE_EMS = 0.35;

/** Measures text in the fonts of `typeset`, without waiting for the page's layout. */
export function measurer(fontFamily: string): Measure {
  const canvases = new Map(
    Object.entries(FONTS).map(([kind, { size, weight }]) => {
      const canvas = document.createElement("canvas").getContext("2d");
      if (canvas) canvas.font = `${weight} ${size}px ${fontFamily}`;
      return [kind, { canvas, widths: new Map<string, number>() }];
    }),
  );
  return (kind, text) => {
    const { canvas, widths } = canvases.get(kind) ?? {};
    const width = widths?.get(text) ?? canvas?.measureText(text).width;
    if (width !== undefined) widths?.set(text, width);
    return width ?? text.length * FONTS[kind].size;
  };
}

export function typeset({ kind, text, x, y, mark = "" }: Omit<Text, "width">): SVGTextElement {
  const { size, weight } = FONTS[kind];
  const place = { x, y: y + BASELINE_EMS * size };
  const font = { "font-size": size, "font-weight": weight };
  const element = svg("text", { class: `${kind} ${mark}`.trim(), ...place, ...font }, text);
  const direction = directionOfWord(text);
  if (direction) element.setAttribute("direction", direction);
  return element;
}
