import { useMemo } from "preact/hooks";
import { isRightToLeft } from "../../../../pkg/src/dep-tree/direction.ts";
import { widthOfWord } from "../text/word-width.ts";
import { type Labels, StepPicture } from "./step-picture.tsx";

/** `from` and `to` are places in the row, from 0. */
export interface RowArc {
  from: number;
  to: number;
  look: "offered" | "held" | "fresh" | "cycle" | "dropped";
  label?: string;
}

/** Some words that are ringed as one. */
export interface Ring {
  name: string;
  places: readonly number[];
}

interface Props extends Labels {
  words: readonly string[];
  /** A line under each word. */
  notes?: readonly string[];
  /** Each word's class. */
  looks: readonly string[];
  arcs: readonly RowArc[];
  rings?: readonly Ring[];
  /** Every arc that any step has, so that the drawing keeps its size. */
  room: readonly Pick<RowArc, "from" | "to">[];
  /** Arcs that point backwards run under the words, so that a cycle looks like one. */
  twoSided?: boolean;
  focus: number;
}

const GAP = 22;
const RING = 7;
const ARROW = 8;

const rise = (span: number) => 10 + 22 * Math.abs(span) ** 0.75;

/** Words in a row, with arrows from heads to dependents. */
export function ArcRow(props: Props) {
  const { words, notes, looks, arcs, rings = [], room, twoSided, focus, ...labels } = props;
  const { boxes, width } = useMemo(() => placeWords(words), [words.join("\t")]);
  const half = notes ? 23 : 17;
  const x = (place: number) => boxes[place]?.x ?? 0;
  const side = ({ from, to }: Pick<RowArc, "from" | "to">) => (twoSided && to < from ? 1 : -1);
  const extents = room.map((arc) => side(arc) * (half + rise(arc.to - arc.from)));
  const [top, bottom] = [Math.min(-half, ...extents) - 18, Math.max(half, ...extents) + 12];

  function shape(arc: RowArc) {
    const [sign, end] = [side(arc), x(arc.to)];
    const start = x(arc.from) + 12 * Math.sign(end - x(arc.from));
    const [foot, tip, apex] = [half, half + ARROW, half + rise(arc.to - arc.from)];
    const control = sign * (foot + ((apex - foot) * 4) / 3);
    return {
      ...arc,
      key: `${arc.from} ${arc.to}`,
      line: `M${start} ${sign * foot}C${start} ${control} ${end} ${control} ${end} ${sign * tip}`,
      arrow: `M${end} ${sign * (foot + 1)}l-4.5 ${sign * ARROW}h9z`,
      middle: { x: (start + end) / 2, y: sign * (apex + 3) + 4 },
    };
  }
  // Arcs into one word share an arrowhead, which must be that of the thick one.
  const isThick = ({ look }: RowArc) => Number(look === "fresh");
  const shapes = arcs.toSorted((a, b) => isThick(a) - isThick(b)).map(shape);

  return (
    <StepPicture {...labels} {...{ width, top, bottom }} smallestZoom={0.75} focus={x(focus)}>
      {rings.flatMap(({ name, places }) =>
        runsOf(places).map((run) => {
          const edges = run.flatMap((place) => boxes[place]?.edges ?? []);
          const [left, right] = [Math.min(...edges) - RING, Math.max(...edges) + RING];
          const y = -half - RING;
          return (
            <g key={`${name} ${left}`} class="ring">
              <rect x={left} y={y} width={right - left} height={-2 * y} rx={14} />
              <circle cx={left + 2} cy={y + 2} r={9} />
              <text x={left + 2} y={y + 6}>
                {name}
              </text>
            </g>
          );
        }),
      )}
      {shapes.map(({ key, look, line, arrow }) => (
        <g key={key} class={`arc ${look}`}>
          <path class="line" d={line} pathLength={look === "fresh" ? 1 : undefined} />
          <path d={arrow} />
        </g>
      ))}
      {shapes.map(({ key, look, middle, label: text }) => (
        <text key={key} class={`arc-label ${look}`} {...middle}>
          {text}
        </text>
      ))}
      {boxes.map(({ x: centre, size }, place) => (
        <g key={place} class={`box ${looks[place] ?? ""}`} transform={`translate(${centre})`}>
          <rect x={-size / 2} y={-half} width={size} height={2 * half} rx={8} />
          <text class="form" y={notes?.[place] ? -1 : 5.5}>
            {words[place]}
          </text>
          <text class="small" y={15}>
            {notes?.[place]}
          </text>
        </g>
      ))}
    </StepPicture>
  );
}

function placeWords(words: readonly string[]) {
  const sizes = words.map((word) => Math.max(54, widthOfWord(word) + 20));
  const width = sizes.reduce((sum, size) => sum + size + GAP, GAP);
  const mirrored = isRightToLeft(words);
  let edge = 0;
  const boxes = sizes.map((size) => {
    edge += GAP + size;
    const x = mirrored ? width - edge + size / 2 : edge - size / 2;
    return { x, size, edges: [x - size / 2, x + size / 2] };
  });
  return { boxes, width };
}

/** Splits places into runs of neighbours. */
function runsOf(places: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const place of places.toSorted((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === place - 1) runs.at(-1)?.push(place);
    else runs.push([place]);
  }
  return runs;
}
