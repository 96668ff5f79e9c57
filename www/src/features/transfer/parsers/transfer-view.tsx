import { bound, Select } from "../../../lib/controls/fields.tsx";
import { NameField } from "../../../lib/controls/name-field.tsx";
import { ParserSelect } from "../../../lib/controls/parser-select.tsx";
import { OptionalNumber } from "../../../lib/controls/typed-fields.tsx";
import { RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { Download } from "../../../state/catalogue/download.ts";
import { idOf, type TransferFile, type Upload, withChange } from "../../../state/files/upload.ts";
import { FileList } from "../../data/index.ts";
import { Presets, pud } from "../presets.tsx";
import { MatrixStep } from "./matrix-step.tsx";
import {
  arrangement,
  files,
  multiSentences,
  placedFiles,
  TRANSFER,
  transfer,
  transferFiles,
  transferParser,
} from "./state.ts";
import { TargetsStep } from "./targets-step.tsx";

export function TransferView() {
  const summary = transfer.summary.value;
  return (
    <>
      <Step
        id="languages"
        title="Languages"
        explanation={
          <>
            A <dfn>delexicalized</dfn> parser sees tags and no words, so it can be trained on one
            language and run on another: that is <dfn>transfer</dfn>. The target language has only
            noisy <a href="#projection">projected</a> tags, called PROJ. Should the sources’
            training data get such tags too, or keep its perfect, gold ones?
          </>
        }
      >
        <TransferPresets />
        <FileList
          checked
          label="Treebanks"
          hint="Translations of one text, a file for each language, such as the Parallel UD (PUD) treebanks. Their tags are projected onto each other."
          files={files}
          fields={(file) => <FileFields file={file} />}
          onChange={(files) => (transferFiles.value = files)}
        />
        <p class="note">
          Or bring three files for each language: training trees, test trees and PROJ tags, which{" "}
          <a href="#projection">Projection</a> makes. Names such as hu-train.conllu, hu-test.conllu
          and hu.proj.conllu suggest the language and the role, and you can change both.
        </p>
        <details>
          <summary>Settings</summary>
          <div class="controls">
            <ParserSelect {...bound(transferParser)} />
            <OptionalNumber
              label="Most sentences for MULTI"
              {...bound(multiSentences)}
              min={1}
              max={999_999}
              placeholder="default"
            />
          </div>
        </details>
      </Step>
      <RunBar runs={[transfer]} action={TRANSFER} needs={arrangement.value.needs} />
      <MatrixStep summary={summary} />
      {summary && <TargetsStep summary={summary} />}
    </>
  );
}

const use = (files: Upload[]) => void (transferFiles.value = files);

const PRESETS = [
  { title: "English, French and Swedish", treebanks: pud("en fr sv"), use },
  { title: "Germanic and Romance: 6 languages", treebanks: pud("de en es fr it sv"), use },
  { title: "All 13 languages", treebanks: pud(), use },
];

const presetDownload = new Download();

export const TransferPresets = () => (
  <Presets presets={PRESETS} held={() => transferFiles.value} download={presetDownload} />
);

const USES = [
  ["parallel", "Parallel text"],
  ["train", "Training"],
  ["test", "Test"],
  ["proj", "PROJ tags"],
  ["unused", "Not used"],
] as const;

export function FileFields({ file }: { file: TransferFile }) {
  const placed = placedFiles.value.find((other) => idOf(other) === idOf(file));
  if (!placed) return null;
  const change = (changes: Partial<TransferFile>) =>
    (transferFiles.value = withChange(transferFiles.value, file, changes));
  return (
    <>
      <NameField
        label="Language"
        of={file.name}
        value={placed.language}
        known={[...new Set(placedFiles.value.map(({ language }) => language))]}
        onChange={(language) => change({ language })}
      />
      <Select
        quiet
        label={`Role of ${file.name}`}
        value={placed.use}
        options={USES}
        onChange={(use) => change({ use })}
      />
    </>
  );
}
