import { ModelFile, ModelRunBar } from "../models/model-step.tsx";
import { useModel } from "../models/opened.ts";
import { FileStep } from "./file-step.tsx";
import { TextStep } from "./text-step.tsx";

export function TryView() {
  const current = useModel();
  return (
    <>
      <ModelRunBar />
      <TextStep {...current} />
      <ModelFile model={current.model} />
      <FileStep {...current} />
    </>
  );
}
