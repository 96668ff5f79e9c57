import { useMemo, useRef, useState } from "preact/hooks";
import type { ErrorAnalysis } from "treefold";
import { bound, Toggle } from "../../../lib/controls/fields.tsx";
import { Conclusion } from "../../../lib/step.tsx";
import { FoldedTable } from "../../../lib/tables.tsx";
import type { Example } from "../examples.ts";
import { ERROR_CHARTS, errorChart } from "../state.ts";
import { byArcLength, byLabel, bySentenceLength, byTag, byTagging } from "./accuracy.ts";
import type { Aspect } from "./aspect.ts";
import { confusedLabels, confusedTags } from "./confusions.ts";
import { Matches } from "./matches.tsx";
import { Picker } from "./picker.tsx";

const ASPECTS: Record<typeof errorChart.value, (analysis: ErrorAnalysis) => Aspect> = {
  tag: byTag,
  label: byLabel,
  "arc-length": byArcLength,
  "sentence-length": bySentenceLength,
  tagging: byTagging,
  "confused-tags": confusedTags,
  "confused-labels": confusedLabels,
};

/** One chart of the errors, and under it the sentences of the picked bar or cell. */
export function Explorer({ analysis, examples }: Analysed) {
  // By title, so that the same words stay picked when the parser changes.
  const [title, setTitle] = useState<string>();
  const list = useRef<HTMLDivElement>(null);
  const aspect = useMemo(() => ASPECTS[errorChart.value](analysis), [errorChart.value, analysis]);
  const picked = aspect.items.find((item) => item.title === title) ?? aspect.worst;

  function open(): void {
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div class="aspects">
        <Toggle label="What to chart" {...bound(errorChart)} options={ERROR_CHARTS} />
      </div>
      {aspect.items.length === 0 ? (
        <Conclusion>No test word has the gold annotation that this chart needs.</Conclusion>
      ) : (
        <>
          <div>
            <Conclusion>{aspect.conclusion}</Conclusion>
            <p class="note">{aspect.explanation}</p>
          </div>
          <Picker
            aspect={aspect}
            picked={picked}
            onPick={({ title }) => setTitle(title)}
            onOpen={open}
          />
          <FoldedTable {...aspect.table} />
          <div ref={list} class="picked-words" role="group" aria-label="Sentences" tabIndex={-1}>
            {picked && <Matches item={picked} examples={examples} />}
          </div>
        </>
      )}
    </>
  );
}

export interface Analysed {
  name: string;
  analysis: ErrorAnalysis;
  /** The sentences through which the analysis counts its words. */
  examples: Example[];
}
