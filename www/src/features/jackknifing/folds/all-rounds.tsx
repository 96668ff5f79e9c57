import { standaloneSvg, WIDTH } from "../../../lib/charts/standalone-svg.tsx";
import { SvgButton } from "../../../lib/downloads.tsx";
import type { Props } from "./round-diagram.tsx";

const LEGEND = [
  { label: "trains the round’s tagger", colour: "var(--blue)", area: true },
  { label: "not used", colour: "var(--border)", area: true },
  { label: "outlined: set aside, to be tagged", colour: "var(--orange)" },
];

/** Of an exported plan. */
const [ROW, GAP, MARGIN] = [28, 6, 70];

/** Every round at once, a row each, with the sentences in the same order. */
export function AllRounds({ trace: { rounds }, parts, frame, name }: Props & { name: string }) {
  const sentences = parts.flat();
  const rows = rounds.map(({ train }, round) => {
    const learnt = new Set(train);
    return {
      cells: sentences
        .map((sentence, x) => (learnt.has(sentence) ? `M${x} 0h1v1h-1z` : ""))
        .join(""),
      aside: { x: parts.slice(0, round).flat().length, width: parts[round]?.length ?? 0 },
    };
  });

  function svg(): string {
    const [width, height] = [WIDTH - MARGIN, ROW - GAP];
    const scale = width / sentences.length;
    const shapes = rows.map(({ cells, aside }, round) => (
      <g key={round} transform={`translate(${MARGIN} ${round * ROW})`}>
        <text x={-MARGIN} y={16} text-anchor="start">{`Round ${round + 1}`}</text>
        <rect {...{ width, height }} fill="var(--border)" />
        <path d={cells} transform={`scale(${scale} ${height})`} fill="var(--blue)" />
        <rect
          x={aside.x * scale}
          width={aside.width * scale}
          height={height}
          fill="var(--surface)"
          stroke="var(--orange)"
          stroke-width={2}
        />
      </g>
    ));
    const title = `The training sentences under ${name} jackknifing`;
    return standaloneSvg(title, LEGEND, { width: WIDTH, height: rows.length * ROW, shapes });
  }

  return (
    <div class="plan">
      <div class="plan-head">
        <h3>All {rounds.length} rounds</h3>
        <SvgButton of="every round" file="jackknifing-rounds" svg={svg} />
      </div>
      <div class="plan-rows" role="img" aria-label="Every round. The table below has the numbers.">
        {rows.map(({ cells, aside }, round) => (
          <div key={round} class={round === frame.round ? "current" : undefined}>
            <span>{round + 1}</span>
            <svg viewBox={`0 0 ${sentences.length} 1`} preserveAspectRatio="none">
              <path d={cells} />
              <rect {...aside} height={1} />
            </svg>
          </div>
        ))}
      </div>
    </div>
  );
}
