import { Credits } from "../catalogue/credit.tsx";
import { NamesakeQuestion } from "../files/namesakes.tsx";
import { idOf, inOrder } from "../files/upload.ts";
import { Step } from "../ui/step.tsx";
import { keepNamesakes, replaceFile } from "./changes.ts";
import { Division } from "./division.tsx";
import { DropZone } from "./drop-zone.tsx";
import { FileRow } from "./file-row.tsx";
import { division, divisionProblem } from "./readiness.ts";
import { SettingsFields } from "./settings-fields.tsx";
import { loadProblem, sources } from "./state.ts";
import { TreebankFields } from "./treebank-fields.tsx";
import { treebanks } from "./treebanks.ts";

export function DataStep() {
  const problems = [loadProblem.value, divisionProblem.value].filter(Boolean);
  const files = inOrder(treebanks.value.flatMap(({ files }) => files));
  return (
    <Step
      id="data"
      title="Data"
      explanation={
        <>
          A <dfn>treebank</dfn> gives each word of its sentences a part-of-speech tag, a head (the
          word that it depends on) and a label for that relation. Models learn from the training
          part and are scored on the test part, which they have never seen.
        </>
      }
    >
      <DropZone />
      <NamesakeQuestion files={files} onReplace={replaceFile} onKeep={keepNamesakes} />
      <ul class="files" aria-label="Files">
        {files.map((file) => (
          <FileRow key={idOf(file)} file={file} />
        ))}
      </ul>
      {sources.value.length > 0 && <Credits ids={sources.value} />}
      <TreebankFields />
      {problems.map((problem) => (
        <p key={problem} class="problem" role="alert">
          {problem}
        </p>
      ))}
      {division.value && <Division division={division.value} />}
      <SettingsFields />
    </Step>
  );
}
