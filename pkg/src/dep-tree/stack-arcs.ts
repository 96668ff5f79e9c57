/** The distance between two arcs that meet the same word. */
const PORT_SPACING = 7;

/** Where an arc meets a word. */
export interface Port {
  /** The word, counting from 0. */
  word: number;
  /** The distance from the word's centre, in reading order. */
  offset: number;
}

/** Words count from 0. A root has no head. */
export interface Link {
  dependent: number;
  head?: number;
}

/** An arc, before words have positions. A root's arc is a stem: `start` and `end` are one port. */
export interface Arc<Source extends Link = Link> {
  link: Source;
  start: Port;
  end: Port;
  /** How many rows from the words the arc runs, from 1. Overlapping arcs never share a level. */
  level: number;
}

export const isRoot = (arc: Arc) => arc.start === arc.end;

/** Stacks arcs, short under long, and orders their ends so that nested arcs never cross. */
export function stackArcs<Source extends Link>(links: readonly Source[], words: number) {
  const arcs = links.map((link): Arc<Source> => {
    const { dependent, head } = link;
    const start = { word: Math.min(dependent, head ?? dependent), offset: 0 };
    const end = head === undefined ? start : { word: Math.max(dependent, head), offset: 0 };
    return { link, start, end, level: 0 };
  });
  assignLevels(arcs, words);
  assignPorts(arcs, words);
  return arcs;
}

function assignLevels(arcs: readonly Arc[], words: number): void {
  const length = (arc: Arc) => arc.end.word - arc.start.word;
  const levelOverGap = new Uint32Array(words);
  let top = 0;
  for (const arc of arcs.filter((arc) => !isRoot(arc)).sort((a, b) => length(a) - length(b))) {
    const gaps = levelOverGap.subarray(arc.start.word, arc.end.word);
    arc.level = Math.max(...gaps) + 1;
    gaps.fill(arc.level);
    top = Math.max(top, arc.level);
  }
  for (const root of arcs.filter(isRoot)) root.level = top + 1;
}

/** Over each word: arcs from earlier words, lowest first, then arcs to later ones, lowest last. */
function assignPorts(arcs: readonly Arc[], words: number): void {
  const lowestFirst = [...arcs].sort((a, b) => a.level - b.level);
  const portsOfWord = Array.from({ length: words }, (): Port[] => []);
  for (const arc of lowestFirst) portsOfWord[arc.end.word]?.push(arc.end);
  for (const arc of lowestFirst.reverse()) {
    if (!isRoot(arc)) portsOfWord[arc.start.word]?.push(arc.start);
  }
  for (const ports of portsOfWord) {
    ports.forEach((port, rank) => (port.offset = (rank - (ports.length - 1) / 2) * PORT_SPACING));
  }
}
