import { svg } from "./svg.ts";

/** The drawing's units are pixels at this font size. It scales with the element's own. */
export const UNITS_PER_EM = 16;

const FONTS = {
  form: { size: UNITS_PER_EM, weight: 500 },
  tag: { size: 11, weight: 600 },
  label: { size: 12, weight: 500 },
};

type TextKind = keyof typeof FONTS;

/** Measures and sets text in the same fonts, without waiting for the page's layout. */
export class Typesetter {
  readonly #canvas = document.createElement("canvas").getContext("2d");

  constructor(private readonly fontFamily: string) {}

  width(kind: TextKind, text: string): number {
    const { size, weight } = FONTS[kind];
    if (!this.#canvas) return text.length * size;
    this.#canvas.font = `${weight} ${size}px ${this.fontFamily}`;
    return this.#canvas.measureText(text).width;
  }

  /** Sets `text` centred on `x`, `y`. */
  set(kind: TextKind, text: string, x: number, y: number, mark = ""): SVGTextElement {
    const { size, weight } = FONTS[kind];
    const font = { "font-size": size, "font-weight": weight };
    return svg("text", { class: `${kind} ${mark}`.trim(), x, y, ...font }, text);
  }
}
