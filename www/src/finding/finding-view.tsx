import { dataNeeds } from "../data/readiness.ts";
import { DataInUse, TreebankPicker } from "../data/treebank-fields.tsx";
import { chosen } from "../data/treebanks.ts";
import { FileSlot } from "../files/file-slot.tsx";
import { RECOMMEND } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { Step } from "../ui/step.tsx";
import { NumberField } from "../ui/typed-fields.tsx";
import { RecommendationStep } from "./recommendation-step.tsx";
import {
  ACCURACIES,
  expectedAccuracy,
  finding,
  measuresProj,
  projFile,
  taggedSample,
} from "./state.ts";

export function FindingView() {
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
      <RunBar runs={[finding]} action={RECOMMEND} needs={dataNeeds.value} />
      <RecommendationStep />
    </>
  );
}

function Expectation() {
  if (!taggedSample.value) {
    return (
      <NumberField
        label="Expected tagging accuracy (%)"
        value={expectedAccuracy.value}
        {...ACCURACIES}
        onChange={(value) => (expectedAccuracy.value = value)}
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
