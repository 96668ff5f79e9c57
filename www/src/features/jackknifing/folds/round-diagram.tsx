import type { FoldsFrame, Trace } from "./frames.ts";

export interface Props {
  trace: Trace;
  /** The sentences to draw, part by part. */
  parts: readonly number[][];
  frame: FoldsFrame;
}

/** One round: sentences flow from the treebank into a tagger, and come out with its tags. */
export function RoundDiagram({ trace, parts, frame: { phase, round, tagged } }: Props) {
  const learnt = new Set(trace.rounds[round ?? -1]?.train);
  const learns = (sentence: number) => phase === "problem" || learnt.has(sentence);
  const middle = (part: number) => (100 * (part + 0.5)) / parts.length;
  const into = (part: number) => `M${middle(part)} 0C${middle(part)} 30 50 8 50 40`;
  const source = (sentence: number, part: number) => {
    if (part === round) return "aside";
    return learns(sentence) ? "learnt" : "";
  };
  const output = (sentence: number, part: number) => {
    if (part >= tagged) return "empty";
    return trace.mistakes[sentence] ? "retagged flawed" : "retagged";
  };
  const name = {
    problem: "One tagger",
    cut: `${parts.length} taggers`,
    result: `${parts.length} taggers`,
  }[phase as string];
  return (
    <div
      class={`round-diagram phase-${phase}`}
      role="img"
      aria-label="The round that the text above describes"
    >
      <h3>The treebank, with its true tags</h3>
      <Tiles parts={parts} look={source} />
      <div class="flows">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {parts.map(
            (sentences, part) =>
              sentences.some(learns) && <path key={part} class="learning" d={into(part)} />,
          )}
          {phase === "tag" && round !== undefined && (
            <path
              class="tagging"
              d={`${into(round)}V60C50 92 ${middle(round)} 70 ${middle(round)} 100`}
            />
          )}
        </svg>
        <strong>{name ?? `Tagger ${(round ?? 0) + 1}`}</strong>
      </div>
      <Tiles parts={parts} look={output} />
      <h3>What the parser trains on, with predicted tags</h3>
    </div>
  );
}

function Tiles({
  parts,
  look,
}: Pick<Props, "parts"> & { look: (sentence: number, part: number) => string }) {
  const columns = Math.max(1, Math.round(Math.sqrt(5 * parts.flat().length) / parts.length));
  const rows = Math.ceil(Math.max(...parts.map(({ length }) => length)) / columns);
  return (
    <div class="tiles" style={{ "--columns": columns, "--rows": rows }}>
      {parts.map((sentences, part) => (
        <div key={part}>
          {sentences.map((sentence, rank) => (
            <i key={rank} class={`tile ${look(sentence, part)}`} />
          ))}
        </div>
      ))}
    </div>
  );
}
