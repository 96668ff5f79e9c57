import { ModelStep } from "../models/model-step.tsx";
import { useModel } from "../models/opened.ts";
import { FileStep } from "./file-step.tsx";
import { TextStep } from "./text-step.tsx";

export function TryView() {
  const current = useModel();
  return (
    <>
      <ModelStep model={current.model} />
      <TextStep {...current} />
      <FileStep {...current} />
    </>
  );
}
