import { FileButton, useDrop } from "../../lib/controls/file-input.tsx";
import { Problem, Step } from "../../lib/step.tsx";
import { idOf, inOrder } from "../../state/files/upload.ts";
import { addFiles, keepNamesakes, loadSample, replaceFile } from "../../state/treebanks/changes.ts";
import { loading, loadProblem, sources, usingSample } from "../../state/treebanks/files.ts";
import { division, divisionProblem } from "../../state/treebanks/readiness.ts";
import { treebanks } from "../../state/treebanks/treebanks.ts";
import { Credits } from "./catalogue/credit.tsx";
import { LinkedOffer } from "./catalogue/linked-offer.tsx";
import { Division } from "./division.tsx";
import { FileRow } from "./file-row.tsx";
import { NamesakeQuestion } from "./files/namesakes.tsx";
import { SettingsFields } from "./settings-fields.tsx";
import { TreebankFields } from "./treebank-fields.tsx";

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
        <Problem key={problem}>{problem}</Problem>
      ))}
      {division.value && <Division division={division.value} />}
      <SettingsFields />
    </Step>
  );
}

export function DropZone() {
  const dragging = useDrop("anywhere", addFiles);
  return (
    <>
      <LinkedOffer />
      <div class={dragging ? "drop-zone dragging" : "drop-zone"}>
        <span>Drop CoNLL-U files here, or</span>
        <FileButton text="Choose files" multiple onChoose={addFiles} />
        {!usingSample.value && !loading.value && (
          <button type="button" onClick={() => void loadSample()}>
            Use the sample
          </button>
        )}
        <span class="note formats">CoNLL-X and CoNLL-2009 work too, and so do .gz files.</span>
      </div>
    </>
  );
}
