import { useEffect, useState } from "preact/hooks";
import type { ComparisonSummary, ErrorAnalysis } from "treefold";
import { messageOf } from "../../../lib/format.ts";
import { treefold } from "../../../lib/workers.ts";
import type { System } from "../../../state/comparison.ts";
import { type Example, examplesOf } from "../examples.ts";

export interface Analysed {
  name: string;
  analysis: ErrorAnalysis;
  /** The sentences through which the analysis counts its words. */
  examples: Example[];
}

/** A system's analysis, or why there is none. The last one stays until a worker has the next. */
export function useAnalysis(summary: ComparisonSummary, system: System) {
  const [state, setState] = useState<{ analysed?: Analysed; problem?: string }>({});
  useEffect(() => {
    // Aborting would stop a worker, and cost more than the analysis does.
    let wanted = true;
    const examples = examplesOf(summary, system);
    void treefold
      .analyseErrors(
        summary.sentences.map(({ gold }) => gold),
        examples.map(({ tree }) => tree),
      )
      .then(
        (analysis) => ({ analysed: { name: system.name, analysis, examples } }),
        (error: unknown) => ({ problem: messageOf(error) }),
      )
      .then((next) => {
        if (wanted) setState(next);
      });
    return () => {
      wanted = false;
    };
  }, [summary, system]);
  return state;
}
