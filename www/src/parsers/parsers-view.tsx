import { dataNeeds } from "../data/readiness.ts";
import { TRAIN } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { TreesStep } from "../trees/trees-step.tsx";
import { ParsersStep } from "./parsers-step.tsx";
import { comparison } from "./state.ts";

export function ParsersView() {
  return (
    <>
      <RunBar runs={[comparison]} action={TRAIN} needs={dataNeeds.value} />
      <ParsersStep />
      <TreesStep />
    </>
  );
}
