import type { CurveSummary, TrainTags } from "treefold";
import { trainTags } from "../parsers/state.ts";
import { RECOMMEND } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { LearningCurve } from "../tagger/learning-curve.tsx";
import { Choice } from "../ui/choice.tsx";
import { score } from "../ui/format.ts";
import { Reading, Step } from "../ui/step.tsx";
import { nameOfTags } from "../ui/tag-names.ts";
import { finding } from "./state.ts";

type Recommendation = NonNullable<CurveSummary["recommendation"]>;

export function RecommendationStep() {
  const summary = finding.summary.value;
  const found = summary?.recommendation;
  return (
    <Step
      id="recommendation"
      title="The p that matches"
      source="Section 4"
      explanation="The learning curve says how accurate a tagger is when it learns from p% of this treebank. Read backwards, it turns an accuracy into a p."
    >
      {found ? (
        <>
          <div class="headline">
            <p>
              <strong>p̂ = {found.percent}%</strong>
            </p>
            <Reading>{read(found)}</Reading>
          </div>
          <LearningCurve summary={summary} />
          <UseIt recommended={found.train_tags} />
        </>
      ) : (
        <Awaiting run={finding} action={RECOMMEND} result="the recommended p" />
      )}
    </Step>
  );
}

function read(found: Recommendation): string {
  const [expected, reached] = [score(found.expected_accuracy), score(found.accuracy)];
  if (!found.reachable) {
    return `No p gives tags that are ${expected}% right: the nearest is ${found.percent}%, with ${reached}%.`;
  }
  const [low, high] = found.percent_interval ?? [found.percent, found.percent];
  const doubt = low === high ? "" : `; the sample allows any p from ${low}% to ${high}%`;
  return `Taggers that learn from ${found.percent}% of the data are ${reached}% right, the nearest to the ${expected}% expected${doubt}.`;
}

function UseIt({ recommended }: { recommended: TrainTags }) {
  const options = [
    [recommended, nameOfTags(recommended), "As recommended."],
    ["mixed", nameOfTags("mixed"), "Several noise levels at once, if the accuracy is unknown."],
    ["folds:10", nameOfTags("folds:10"), "The usual choice."],
  ] as const;
  return (
    <>
      <h3>
        Training tags for <a href="#parsers">the parsers</a>
      </h3>
      <Choice
        label="Training tags"
        value={trainTags.value}
        options={options}
        onChange={(tags) => (trainTags.value = tags)}
      />
    </>
  );
}
