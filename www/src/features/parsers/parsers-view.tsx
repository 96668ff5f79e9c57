import { bound, Select } from "../../lib/controls/fields.tsx";
import { RunBar } from "../../lib/runs/run-bar.tsx";
import { Step } from "../../lib/step.tsx";
import { comparison, layer, LAYERS, tagger, TAGGERS, TRAIN } from "../../state/comparison.ts";
import { dataNeeds } from "../../state/treebanks/readiness.ts";
import { ChosenData, SettingsFields } from "../data/index.ts";
import { ParsersStep } from "./parsers-step.tsx";
import { TreesStep } from "./trees-step.tsx";

export function ParsersView() {
  return (
    <>
      <Step
        id="training"
        title="Two ways to parse"
        explanation={
          <>
            A <dfn>graph-based</dfn> parser (first-, second- or third-order) scores every possible
            arc and takes the best tree. A <dfn>transition-based</dfn> parser (greedy, beam or
            neural) reads from the first word to the last, and builds the tree move by move. All of
            them learn from the same sentences here. If you choose it, so does <dfn>joint</dfn>, a
            graph-based parser that scores its arcs with a neural network.
          </>
        }
      >
        <ChosenData />
        <SettingsFields />
        <TaggerFields />
      </Step>
      <RunBar runs={[comparison]} action={TRAIN} needs={dataNeeds.value} />
      <ParsersStep />
      <TreesStep />
    </>
  );
}

/** The tags that the compared parsers read. */
export function TaggerFields() {
  return (
    <details>
      <summary>Advanced settings</summary>
      <div class="controls">
        <Select label="Tagger" {...bound(tagger)} options={TAGGERS} />
        <Select label="Tags to predict" {...bound(layer)} options={LAYERS} />
      </div>
    </details>
  );
}
