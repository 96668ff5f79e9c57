import { dataNeeds } from "../data/readiness.ts";
import { TRAIN_TAGGERS } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { ChosenData } from "../ui/chosen-data.tsx";
import { Step } from "../ui/step.tsx";
import { curve } from "./state.ts";
import { ParsersTaggerStep, TaggerStep } from "./tagger-step.tsx";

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
      <RunBar runs={[curve]} action={TRAIN_TAGGERS} needs={dataNeeds.value} />
      <TaggerStep />
      <ParsersTaggerStep />
    </>
  );
}
