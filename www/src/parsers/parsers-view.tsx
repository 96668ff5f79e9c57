import { dataNeeds } from "../data/readiness.ts";
import { SettingsFields } from "../data/settings-fields.tsx";
import { TRAIN } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { TreesStep } from "../trees/trees-step.tsx";
import { ChosenData } from "../ui/chosen-data.tsx";
import { Step } from "../ui/step.tsx";
import { ParsersStep } from "./parsers-step.tsx";
import { comparison } from "./state.ts";
import { TaggerFields } from "./tagger-fields.tsx";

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
            them learn from the same sentences here.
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
