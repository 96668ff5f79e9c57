// The geometry of a drawing, in units of a sixteenth of an em. It needs no browser.
import type { Edge } from "./scene.ts";

export type TextKind = "form" | "tag" | "label" | "token";

/** The width of some text. */
export type Measure = (kind: TextKind, text: string) => number;

export const HEIGHTS = { form: 22, tag: 16, label: 16, token: 18 } satisfies Record<
  TextKind,
  number
>;
const LABEL_PADDING = 4;

/** Text in a box that is centred on `x`, `y`. */
export interface Text {
  kind: TextKind;
  text: string;
  x: number;
  y: number;
  width: number;
  mark?: string;
}

/** An edge's paths and texts. */
export interface EdgeShape {
  edge: Edge;
  line?: string;
  arrow?: string;
  /** From a word of a top-down tree to its place in the sentence. */
  guide?: string;
  texts: Text[];
}

/** Some edges, and how far from their baseline they reach. */
export interface Band {
  shapes: EdgeShape[];
  height: number;
}

export type MeasuredEdge = Edge & { labelWidth: number };

export const measured = (edge: Edge, measure: Measure): MeasuredEdge => ({
  ...edge,
  labelWidth: edge.label ? measure("label", edge.label) + 2 * LABEL_PADDING : 0,
});

export const labelAt = (
  { label, labelWidth, classes }: MeasuredEdge,
  x: number,
  y: number,
): Text[] =>
  label ? [{ kind: "label", text: label, x, y, width: labelWidth, mark: classes?.label }] : [];

export const ARROW = { length: 7, halfWidth: 3.5 };

/** An arrowhead with its tip at `x`, `y`, that comes from above (-1) or from below (1). */
export const arrowAt = (x: number, y: number, from: -1 | 1) =>
  `M${x},${y} l${-ARROW.halfWidth},${from * ARROW.length} h${2 * ARROW.halfWidth} Z`;
