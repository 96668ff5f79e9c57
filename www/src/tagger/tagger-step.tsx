import type { ComparisonSummary } from "treefold";
import { comparison } from "../parsers/state.ts";
import { TRAIN } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { count, integer, score } from "../ui/format.ts";
import { Reading, Step } from "../ui/step.tsx";
import { LearningCurve, readLearningCurve } from "./learning-curve.tsx";
import { curve } from "./state.ts";

export function TaggerStep() {
  const summary = comparison.summary.value;
  const learning = curve.summary.value;
  return (
    <Step
      id="tagger"
      title="Tagger"
      source="Figure 2"
      explanation={
        <>
          New text comes without tags, so a <dfn>tagger</dfn> guesses them from each word’s spelling
          and neighbours. The parsers read those guesses, mistakes included. The fewer sentences a
          tagger learns from, the more mistakes it makes.
        </>
      }
    >
      {summary ? (
        <Accuracy summary={summary} />
      ) : (
        <Awaiting run={comparison} action={TRAIN} result="the tagger’s accuracy" />
      )}
      {learning?.folds_reach && (
        <>
          <Reading>{readLearningCurve(learning)}</Reading>
          <LearningCurve summary={learning} />
        </>
      )}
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
