import type { PlacedArc } from "./layout.ts";
import { ARROW, arrowAt, type Band, labelAt, type MeasuredEdge } from "./shapes.ts";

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
