import type { ComparisonSummary } from "treefold";
import { Awaiting } from "../run/awaiting.tsx";
import { comparison } from "../run/state.ts";
import { count, integer, score } from "../ui/format.ts";
import { Reading, Step } from "../ui/step.tsx";

export function TaggerStep() {
  const summary = comparison.value?.summary;
  return (
    <Step
      id="tagger"
      title="Tagger"
      explanation={
        <>
          New text comes without tags, so a <dfn>tagger</dfn> guesses them from each word’s spelling
          and neighbours. The parsers read those guesses, mistakes included.
        </>
      }
    >
      {summary ? <Accuracy summary={summary} /> : <Awaiting result="the tagger’s accuracy" />}
    </Step>
  );
}

function Accuracy({ summary }: { summary: ComparisonSummary }) {
  const accuracy = summary.tagging_accuracy;
  const words = summary.sentences.reduce((sum, { forms }) => sum + forms.length, 0);
  const errors = Math.round(words * (1 - accuracy / 100));
  return (
    <div class="headline">
      <p>
        <strong>{score(accuracy)}%</strong> <span class="note">tagging accuracy</span>
      </p>
      <Reading>
        {errors === 0
          ? `The tagger gets all ${count(words, "test word")} right.`
          : `The tagger gets ${integer(errors)} of ${count(words, "test word")} wrong, ` +
            `about one in ${integer(Math.round(words / errors))}.`}
      </Reading>
    </div>
  );
}
