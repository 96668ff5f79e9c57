import { dataNeeds } from "../data/readiness.ts";
import { comparison } from "../parsers/state.ts";
import { TRAIN } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { curve } from "./state.ts";
import { TaggerStep } from "./tagger-step.tsx";

export function TaggerView() {
  return (
    <>
      <RunBar runs={[comparison, curve]} action={TRAIN} needs={dataNeeds.value} />
      <TaggerStep />
    </>
  );
}
