import { useMemo } from "preact/hooks";
import { isRightToLeft } from "../../../../../pkg/src/dep-tree/direction.ts";
import { StepPicture } from "../../../lib/step-through/step-picture.tsx";
import { chance } from "../../../lib/text/word-names.ts";
import { widthOfWord } from "../../../lib/text/word-width.ts";
import { type Column, pointsTo, type State, type ViterbiFrame } from "./frames.ts";

const [WIDTH, HEIGHT, GAP, ROW, HEAD] = [100, 36, 30, 43, 58];
const [MOST_KEPT, MOST_PRUNED] = [4, 2];

const LEGEND = [
  { label: "score: the best is 1", colour: "var(--blue)" },
  { label: "back-pointer", colour: "var(--control-border)" },
  { label: "pruned: too unlikely to keep", colour: "var(--orange)", dashes: "4 3" },
  { label: "the best path", colour: "var(--blue)", area: true },
];

interface Props {
  columns: readonly Column[];
  frame: ViterbiFrame;
  name: (tag: number | undefined) => string;
}

/** A column of states under each word, and each state's back-pointer. */
export function Lattice({ columns, frame, name }: Props) {
  const { placed, width, forwards } = useMemo(() => place(columns), [columns]);
  const rows = Math.max(...placed.map(({ shown }) => shown.length));
  const y = (row: number) => HEAD + row * ROW;
  const look = (at: number, state: State) => {
    if (state.pruned) return "pruned";
    if (at < frame.settled) return "";
    return state === columns[at]?.winner ? "chosen" : "passed";
  };
  return (
    <StepPicture
      label="The lattice"
      file="viterbi"
      legend={LEGEND}
      smallestZoom={0.9}
      width={width}
      top={0}
      bottom={y(rows) + 16}
      focus={placed[frame.focus]?.x ?? 0}
    >
      {placed.map(({ word, known, states, winner, shown, x, size }, at) => {
        const earlier = placed[at - 1];
        const hidden = states.length - shown.length;
        return (
          <g key={at} transform={`translate(${x})`}>
            <rect
              class={`spotlight ${at === frame.focus ? "on" : ""}`}
              x={-size / 2 - 8}
              width={size + 16}
              height={y(rows) + 16}
              rx={10}
            />
            <text class="form" y={24}>
              {word}
            </text>
            {at >= frame.settled ? (
              <text class="verdict" y={45}>
                {name(winner?.tags[2])}
              </text>
            ) : (
              <text class="small" y={44}>
                {known ? "" : "unknown"}
              </text>
            )}
            {at < frame.reached && (
              <g class="arrives">
                {shown.map((state, row) => {
                  const target = earlier?.shown.findIndex((other) => pointsTo(state, other)) ?? 0;
                  const start = (-forwards * WIDTH) / 2;
                  const end = (earlier?.x ?? 0) - x - start;
                  const [bend, drop] = [(start + end) / 2, y(target) - y(row)];
                  return (
                    <g
                      key={row}
                      class={`state ${look(at, state)}`}
                      transform={`translate(0 ${y(row) + HEIGHT / 2})`}
                    >
                      {earlier && (
                        <path
                          class="pointer"
                          d={`M${start} 0C${bend} 0 ${bend} ${drop} ${end} ${drop}`}
                        />
                      )}
                      <StateBox {...{ state, name }} />
                    </g>
                  );
                })}
                <text class="small" y={y(shown.length) + 7}>
                  {hidden > 0 && `and ${hidden} more`}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </StepPicture>
  );
}

function StateBox({ state, name }: { state: State } & Pick<Props, "name">) {
  const [left, top] = [-WIDTH / 2, -HEIGHT / 2];
  return (
    <>
      <rect x={left} y={top} width={WIDTH} height={HEIGHT} rx={7} />
      <path class="share" d={`M${left + 6} ${-top - 3}h${(WIDTH - 12) * state.score}`} />
      <text class="small start" x={left + 6} y={-5}>
        after {name(state.tags[1])}
      </text>
      <text class="tag start" x={left + 6} y={9}>
        {name(state.tags[2])}
      </text>
      <text class="small end" x={-left - 5} y={9}>
        {chance(state.score)}
      </text>
    </>
  );
}

/** Shows the best states, the best of the pruned, and every state that a shown one points to. */
function place(columns: readonly Column[]) {
  const sizes = columns.map(({ word }) => Math.max(WIDTH, widthOfWord(word)));
  const width = sizes.reduce((sum, size) => sum + size + GAP, 0);
  const forwards = isRightToLeft(columns.map(({ word }) => word)) ? -1 : 1;
  let [edge, later]: [number, State[]] = [width / 2, []];
  const placed = columns.toReversed().map((column) => {
    const size = sizes.pop() ?? WIDTH;
    const best = (pruned: boolean, most: number) =>
      column.states.filter((state) => state.pruned === pruned).slice(0, most);
    const wanted = [column.winner, ...best(false, MOST_KEPT), ...best(true, MOST_PRUNED)];
    later = column.states.filter(
      (state) => wanted.includes(state) || later.some((next) => pointsTo(next, state)),
    );
    edge -= size + GAP;
    return { ...column, shown: later, size, x: width / 2 + forwards * (edge + (size + GAP) / 2) };
  });
  return { placed: placed.reverse(), width, forwards };
}
