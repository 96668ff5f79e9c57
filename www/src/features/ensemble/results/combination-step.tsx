import type { ComponentChildren } from "preact";
import { download, DownloadButton } from "../../../lib/downloads.tsx";
import { Step } from "../../../lib/step.tsx";
import { useAttempt } from "../../../lib/use-answer.tsx";
import { treefold } from "../../../lib/workers.ts";
import type { EnsembleResults } from "../../../state/ensemble/results.ts";
import { settingsOf, type Weights } from "../../../state/ensemble/weights.ts";
import { type Combining, InUse } from "./combination.tsx";
import { CombinedSentences } from "./combined-sentences.tsx";
import { WeightFields } from "./weight-fields.tsx";

interface Props {
  results: EnsembleResults;
  weights: Weights;
  combining: Combining;
  /** Further downloads. */
  children: ComponentChildren;
}

export function CombinationStep({
  results: { ballots, report },
  weights,
  combining,
  children,
}: Props) {
  const [attempt, problem] = useAttempt();
  const { combination, settings } = combining;
  const save = (confidence: boolean) =>
    attempt(async () => {
      const conllu = await treefold.combine(ballots, settingsOf(weights, report), { confidence });
      download("combined.conllu", conllu);
    });

  return (
    <Step
      id="combination"
      title="Why that head won"
      explanation="Choose a word in the tree to see who voted for which head, and what each vote weighed. Change the weights, and the scores and trees follow with nothing retrained."
    >
      <WeightFields weights={weights} report={report} combining={combining} />
      <div aria-live="polite">
        <InUse report={report} combining={combining} />
      </div>
      <div class="controls downloads" role="group" aria-label="Download the combined trees">
        <DownloadButton text="All trees as CoNLL-U" onClick={() => save(false)} />
        {weights.weighting.value === "learned" && (
          <DownloadButton text="With confidences" onClick={() => save(true)} />
        )}
        {children}
        {problem}
      </div>
      {combination && (
        <CombinedSentences
          report={report}
          combination={combination}
          plain={settings?.weighting === "vote"}
        />
      )}
    </Step>
  );
}
