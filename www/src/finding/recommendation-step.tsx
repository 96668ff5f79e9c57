import type { TrainTags } from "treefold";
import { trainTags } from "../parsers/state.ts";
import { RECOMMEND } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { LearningCurve } from "../tagger/learning-curve.tsx";
import { Choice } from "../ui/choice.tsx";
import { Reading, Step } from "../ui/step.tsx";
import { nameOfTags } from "../ui/tag-names.ts";
import { readRecommendation } from "./reading.ts";
import { finding } from "./state.ts";

export function RecommendationStep() {
  const summary = finding.summary.value;
  const found = summary?.recommendation;
  return (
    <Step
      id="recommendation"
      run={finding}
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
            <Reading>{readRecommendation(found, summary.points)}</Reading>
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
