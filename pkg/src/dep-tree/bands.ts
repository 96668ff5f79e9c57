import type { PlacedArc } from "./layout.ts";
import {
  ARROW,
  arrowAt,
  type Band,
  type EdgeShape,
  HEIGHTS,
  labelAt,
  type MeasuredEdge,
  type Text,
} from "./shapes.ts";

export const LEVEL_HEIGHT = 23;
const CORNER = 7;
const MARGIN = 14;

/** Arcs that grow up (-1) or down (1) from a baseline. */
export function arcBand(arcs: PlacedArc<MeasuredEdge>[], baseline: number, outward: -1 | 1): Band {
  const shapes = arcs.map(({ link, level, headX, dependentX, labelX }) => {
    const y = baseline + outward * level * LEVEL_HEIGHT;
    const arrowBase = baseline + outward * ARROW.length;
    const bend = y - outward * CORNER;
    const step = Math.sign(dependentX - (headX ?? 0)) * CORNER;
    const line =
      headX === undefined
        ? `M${dependentX},${y} V${arrowBase}`
        : `M${headX},${baseline} V${bend} Q${headX},${y} ${headX + step},${y} H${dependentX - step}` +
          ` Q${dependentX},${y} ${dependentX},${bend} V${arrowBase}`;
    const arrow = arrowAt(dependentX, baseline, outward);
    return { edge: link, line, arrow, texts: labelAt(link, labelX, y) };
  });
  const levels = Math.max(0, ...arcs.map(({ level }) => level));
  return { shapes, height: levels && levels * LEVEL_HEIGHT + MARGIN };
}

const NODE_HEIGHT = HEIGHTS.label + HEIGHTS.form;
/** The space between two rows of words. Every line stays in one, so none can touch a label. */
const GAP = 34;
const ROW = NODE_HEIGHT + GAP;

/**
 * A tree with its root on top and each word in its own column, wholly above (-1) or below (1) a
 * baseline. `forms` are the words where the sentence has them.
 */
export function topDownBand(
  edges: readonly MeasuredEdge[],
  forms: readonly Text[],
  baseline: number,
  outward: -1 | 1,
): Band {
  const rows = Math.max(0, ...edges.map(({ depth }) => depth + 1));
  const height = rows && rows * ROW - GAP + 2 * MARGIN;
  const top = baseline + MARGIN - (outward < 0 ? height : 0);

  const shapes = edges.flatMap((edge): EdgeShape | [] => {
    const form = forms[edge.dependent];
    if (!form) return [];
    const [x, y] = [form.x, top + edge.depth * ROW];
    const shape = {
      edge,
      texts: [
        ...labelAt(edge, x, y + HEIGHTS.label / 2),
        { ...form, y: y + NODE_HEIGHT - HEIGHTS.form / 2 },
      ],
      guide: outward < 0 ? `M${x},${y + NODE_HEIGHT} V${baseline}` : undefined,
    };
    // The arc that closes a cycle would have to climb, and is left to the word's description.
    const head = edge.depth > 0 && forms[edge.head ?? -1];
    if (!head) return shape;
    const [from, to] = [y - GAP, y - ARROW.length];
    const line = `M${head.x},${from} C${head.x},${from + GAP / 4} ${x},${from + GAP / 4} ${x},${to}`;
    return { ...shape, line, arrow: arrowAt(x, y, -1) };
  });
  return { shapes, height };
}
