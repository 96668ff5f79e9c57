import { type Arc, isRoot, type Link, type Port, stackArcs } from "./stack-arcs.ts";

const WORD_GAP = 14;
/** Line left showing on both sides of a label. */
const LABEL_MARGIN = 9;
const EDGE = 10;

export interface MeasuredLink extends Link {
  labelWidth: number;
}

export interface PlacedArc<Source> {
  link: Source;
  level: number;
  /** Missing for a root. */
  headX?: number;
  dependentX: number;
  labelX: number;
}

export interface Layout<Source> {
  width: number;
  /** The centre of each word. */
  wordXs: number[];
  /** The arcs of each side of the words. */
  sides: PlacedArc<Source>[][];
}

/** `to` must stand at least `distance` after `from`. */
interface Clearance {
  from: Port;
  to: Port;
  distance: number;
}

/**
 * Places words as close together as their labels allow. No label touches another label or any arc
 * but its own: each has a stretch of its arc that nothing crosses, widened until the label fits.
 */
export function layOut<Source extends MeasuredLink>(
  wordWidths: readonly number[],
  sides: readonly (readonly Source[])[],
  rightToLeft: boolean,
): Layout<Source> {
  const stacks = sides.map((links) => {
    const arcs = stackArcs(links, wordWidths.length);
    return arcs.map((arc) => {
      const distance = arc.link.labelWidth + 2 * LABEL_MARGIN;
      return { arc, ...labelStretch(arc, arcs), distance };
    });
  });

  // A word's column must also hold its ports and, centred on a root's stem, that stem's label.
  const columns = [...wordWidths];
  for (const { arc, distance } of stacks.flat()) {
    for (const { word, offset } of [arc.start, arc.end]) {
      const needed = 2 * Math.abs(offset) + (isRoot(arc) ? distance - 2 * LABEL_MARGIN : 0);
      columns[word] = Math.max(columns[word] ?? 0, needed);
    }
  }

  const clearances = stacks.flat().filter(({ arc }) => !isRoot(arc));
  const { centres, width } = placeColumns(columns, clearances);
  const mirror = (x: number) => (rightToLeft ? width - x : x);
  const xOf = ({ word, offset }: Port) => mirror((centres[word] ?? 0) + offset);

  return {
    width,
    wordXs: centres.map(mirror),
    sides: stacks.map((stack) =>
      stack.map(({ arc, from, to }) => {
        const { link, level, start, end } = arc;
        const [own, head] = start.word === link.dependent ? [start, end] : [end, start];
        const headX = isRoot(arc) ? undefined : xOf(head);
        return { link, level, headX, dependentX: xOf(own), labelX: (xOf(from) + xOf(to)) / 2 };
      }),
    ),
  };
}

/** The whole arc or, where taller arcs cross it, the piece next to the dependent. */
function labelStretch(arc: Arc, arcs: readonly Arc[]): { from: Port; to: Port } {
  if (arc.end.word - arc.start.word < 2) return { from: arc.start, to: arc.end };
  const within = ({ word }: Port) => arc.start.word < word && word < arc.end.word;
  const crossings = arcs
    .filter(({ level, start, end }) => level > arc.level && (within(start) || within(end)))
    .flatMap(({ start, end }) => [start, end])
    .filter(within)
    .sort((a, b) => a.word - b.word || a.offset - b.offset);
  return arc.link.dependent === arc.start.word
    ? { from: arc.start, to: crossings.at(0) ?? arc.end }
    : { from: crossings.at(-1) ?? arc.start, to: arc.end };
}

function placeColumns(columns: readonly number[], clearances: readonly Clearance[]) {
  const endingAt = columns.map((): Clearance[] => []);
  for (const clearance of clearances) endingAt[clearance.to.word]?.push(clearance);

  const centres: number[] = [];
  let edge = EDGE - WORD_GAP;
  for (const [word, column] of columns.entries()) {
    const demands = (endingAt[word] ?? []).map(
      ({ from, to, distance }) => (centres[from.word] ?? 0) + from.offset + distance - to.offset,
    );
    const centre = Math.max(edge + WORD_GAP + column / 2, ...demands);
    centres.push(centre);
    edge = centre + column / 2;
  }
  return { centres, width: edge + EDGE };
}
