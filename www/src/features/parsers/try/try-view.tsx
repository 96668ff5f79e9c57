import { useModel } from "../../../state/model/opened.ts";
import { ModelFile, ModelRunBar } from "../../model/index.ts";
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
