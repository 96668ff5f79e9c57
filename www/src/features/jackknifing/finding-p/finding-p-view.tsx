import type { TrainTags } from "treefold";
import { bound, Checkbox, Choice } from "../../../lib/controls/fields.tsx";
import { NumberField } from "../../../lib/controls/typed-fields.tsx";
import { Awaiting, RunBar } from "../../../lib/runs/run-bar.tsx";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { nameOfTags } from "../../../lib/train-tags.ts";
import { trainTags } from "../../../state/comparison.ts";
import { trainingNeeds } from "../../../state/treebanks/readiness.ts";
import { chosen } from "../../../state/treebanks/treebanks.ts";
import { DataInUse, FileSlot, TreebankPicker } from "../../data/index.ts";
import { LearningCurve } from "../../tagger/index.ts";
import { describeRecommendation } from "./conclusion.ts";
import {
  ACCURACIES,
  expectedAccuracy,
  measuresProj,
  projFile,
  RECOMMEND,
  recommendation,
  taggedSample,
} from "./state.ts";

export function FindingPView() {
  return (
    <>
      <Step
        id="expectation"
        title="The tags that your parser will meet"
        explanation="A sweep trains many parsers to find p, the share of the data that jackknifing’s taggers should learn from. The short cut trains none: pick the p whose taggers err as often as the tagger that your parser will work with. Say how accurate that tagger is, or have it measured."
      >
        <DataInUse names={chosen.value ? [chosen.value.name] : []} />
        <div class="controls">
          <TreebankPicker />
          <Expectation />
        </div>
        <FileSlot
          label="Or a tagged sample"
          hint="A few dozen sentences like the text that you will parse, as CoNLL-U with correct UPOS."
          file={taggedSample.value}
          onChange={(file) => (taggedSample.value = file)}
        />
      </Step>
      <RunBar runs={[recommendation]} action={RECOMMEND} needs={trainingNeeds.value} />
      <RecommendationStep />
    </>
  );
}

function Expectation() {
  if (!taggedSample.value) {
    return (
      <NumberField
        label="Expected tagging accuracy (%)"
        {...bound(expectedAccuracy)}
        {...ACCURACIES}
      />
    );
  }
  return projFile.value ? (
    <Checkbox
      label="Measure the PROJ tagger on the sample, and not the treebank’s own"
      checked={measuresProj.value}
      onChange={(checked) => (measuresProj.value = checked)}
    />
  ) : (
    <p>The treebank’s own tagger will be measured on the sample.</p>
  );
}

export function RecommendationStep() {
  const summary = recommendation.summary.value;
  const found = summary?.recommendation;
  return (
    <Step
      id="recommendation"
      run={recommendation}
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
            <Conclusion>{describeRecommendation(found, summary.points)}</Conclusion>
          </div>
          <LearningCurve summary={summary} />
          <UseIt recommended={found.train_tags} />
        </>
      ) : (
        <Awaiting run={recommendation} action={RECOMMEND} result="the recommended p" />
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
      <Choice label="Training tags" {...bound(trainTags)} options={options} />
    </>
  );
}
