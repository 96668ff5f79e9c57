import { ARROW, arrowAt, type Band, type EdgeShape, HEIGHTS, labelAt } from "./shapes.ts";
import type { MeasuredEdge, Text } from "./shapes.ts";

const NODE_HEIGHT = HEIGHTS.label + HEIGHTS.form;
/** The space between two rows of words. Every line stays in one, so none can touch a label. */
const GAP = 34;
const ROW = NODE_HEIGHT + GAP;
const MARGIN = 14;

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
