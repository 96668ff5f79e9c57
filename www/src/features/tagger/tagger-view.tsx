import type { ComparisonSummary } from "treefold";
import { count, integer, score } from "../../lib/format.ts";
import { NO_TAGS } from "../../lib/gold.ts";
import { Awaiting, RunBar } from "../../lib/runs/run-bar.tsx";
import { Conclusion, Step } from "../../lib/step.tsx";
import { comparison, taggedWords } from "../../state/comparison.ts";
import { trainingNeeds } from "../../state/treebanks/readiness.ts";
import { ChosenData } from "../data/index.ts";
import { describeLearningCurve, LearningCurve } from "./learning-curve.tsx";
import { curve, TRAIN_TAGGERS } from "./state.ts";

export function TaggerView() {
  return (
    <>
      <Step
        id="tagger"
        title="Tagger"
        explanation={
          <>
            New text comes without tags, so a <dfn>tagger</dfn> guesses them from each word’s
            spelling and neighbours. The parsers read those guesses, mistakes included. The fewer
            sentences a tagger learns from, the more mistakes it makes.
          </>
        }
      >
        <ChosenData />
      </Step>
      <RunBar runs={[curve]} action={TRAIN_TAGGERS} needs={trainingNeeds.value} />
      <TaggerStep />
      <ParsersTaggerStep />
    </>
  );
}

export function TaggerStep() {
  const learning = curve.summary.value;
  return (
    <Step
      id="learning-curve"
      run={curve}
      title="Learning curve"
      source="Figure 2"
      explanation={
        <>
          Each point is <dfn>TnT</dfn>, a fast tagger that counts words and runs of three tags,
          trained on a share of the training data and scored on the rest. The shaded band, from a
          half upwards, holds the shares that <a href="#folds">n-fold jackknifing</a> can use.
        </>
      }
    >
      {learning?.folds_reach ? (
        <>
          <Conclusion>{describeLearningCurve(learning)}</Conclusion>
          <LearningCurve summary={learning} />
        </>
      ) : (
        <Awaiting run={curve} action={TRAIN_TAGGERS} result="how accuracy grows with data" />
      )}
    </Step>
  );
}

/** Appears once the parsers’ taggers are trained. */
export function ParsersTaggerStep() {
  const summary = comparison.summary.value;
  if (!summary?.sentences.length) return null;
  return (
    <Step
      id="parsers-tagger"
      title="The tags that the parsers read"
      explanation={
        <>
          The <a href="#parsers">parsers</a> have a tagger of their own, or several that vote. It
          need not be TnT, learns from all of the training data and is scored on the test data, so
          it can lie well off the curve.
        </>
      }
    >
      <Accuracy summary={summary} />
    </Step>
  );
}

function Accuracy({ summary }: { summary: ComparisonSummary }) {
  const accuracy = summary.tagging_accuracy;
  const words = taggedWords(summary);
  if (words === 0) return <Conclusion>{NO_TAGS}</Conclusion>;
  const errors = Math.round(words * (1 - accuracy / 100));
  return (
    <div class="headline">
      <p>
        <strong>{score(accuracy)}%</strong> <span class="note">tagging accuracy</span>
      </p>
      <Conclusion>
        {errors === 0
          ? `The parsers’ tagger gets all ${count(words, "test word")} right.`
          : `The parsers’ tagger gets ${integer(errors)} of ${count(words, "test word")} wrong, ` +
            `about one in ${integer(Math.round(words / errors))}.`}
      </Conclusion>
    </div>
  );
}
