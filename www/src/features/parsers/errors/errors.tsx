import type { ComponentChildren } from "preact";
import { count, interval, score } from "../../../lib/format.ts";
import { NO_LABELS } from "../../../lib/gold.ts";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import type { Example } from "../examples.ts";
import { analyse } from "./analysis.ts";
import { hasLas } from "./aspect.ts";
import { type Analysed, Explorer } from "./explorer.tsx";

export const ERRORS_EXPLANATION = (
  <>
    One score hides where a parser goes wrong. Here the test words are split into groups, each with
    its share of right heads (<dfn>UAS</dfn>) and of right heads and labels (<dfn>LAS</dfn>). Click
    a bar or a cell, or move to it with the arrow keys, to see its sentences.
  </>
);

interface Props {
  examples: Example[];
  /** The control that chooses whose trees they are. */
  children: ComponentChildren;
}

/** The error analysis of one system's trees. */
export function Errors({ examples, children }: Props) {
  const { value: analysed, problem } = useAnswer(
    async () => ({
      name: examples[0]?.tree.name ?? "",
      analysis: await analyse(examples),
      examples,
    }),
    [examples],
  );
  return (
    <>
      <div class="controls aligned">
        {children}
        {analysed && <p class="note">{overall(analysed)}</p>}
      </div>
      {analysed ? (
        <Explorer {...analysed} />
      ) : (
        <Pending problem={problem} waiting="Counting the errors…" />
      )}
    </>
  );
}

function overall({ name, analysis }: Analysed): string {
  const { words, uas, uas_interval, las, las_interval } = analysis.overall;
  const heads = `Over all ${count(words.length, "word")}, ${name} has UAS ${score(uas)}% (${interval(uas_interval)})`;
  return hasLas(analysis.overall)
    ? `${heads}, LAS ${score(las)}% (${interval(las_interval)}).`
    : `${heads}. ${NO_LABELS}`;
}
