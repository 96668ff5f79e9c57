/** What a colour and a stroke stand for. */
export interface LegendEntry {
  label: string;
  colour: string;
  /** As `stroke-dasharray` takes it. */
  dashes?: string;
  /** A filled area, where the default is a line. */
  area?: boolean;
  /** The symbol that marks the line's points. */
  point?: "circle" | "square";
}

export const SWATCH_WIDTH = 28;

/** Centred on y = 0, so that it fits both a list and an exported figure. */
export function Swatch({ colour, dashes, area, point }: LegendEntry) {
  return (
    <g stroke={colour}>
      <line x2={SWATCH_WIDTH} stroke-width={area ? 12 : 2} stroke-dasharray={dashes} />
      {point === "circle" && <circle cx={SWATCH_WIDTH / 2} r={3.5} fill={colour} />}
      {point === "square" && (
        <rect x={SWATCH_WIDTH / 2 - 3.5} y={-3.5} width={7} height={7} fill="var(--surface)" />
      )}
    </g>
  );
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul class="legend">
      {entries.map((entry) => (
        <li key={entry.label}>
          <svg viewBox={`0 -6 ${SWATCH_WIDTH} 12`} aria-hidden="true">
            <Swatch {...entry} />
          </svg>
          {entry.label}
        </li>
      ))}
    </ul>
  );
}
