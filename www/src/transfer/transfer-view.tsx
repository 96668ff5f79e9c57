import { FileList } from "../files/file-slot.tsx";
import { ParserSelect } from "../parsers/parser-select.tsx";
import { TRANSFER } from "../run/actions.ts";
import { RunBar } from "../run/run-bar.tsx";
import { Step } from "../ui/step.tsx";
import { OptionalNumber } from "../ui/typed-fields.tsx";
import { FileFields } from "./file-fields.tsx";
import { MatrixStep } from "./matrix-step.tsx";
import { TransferPresets } from "./presets.tsx";
import {
  arrangement,
  files,
  multiSentences,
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
            <ParserSelect
              value={transferParser.value}
              onChange={(name) => (transferParser.value = name)}
            />
            <OptionalNumber
              label="Most sentences for MULTI"
              value={multiSentences.value}
              min={1}
              max={999_999}
              placeholder="default"
              onChange={(value) => (multiSentences.value = value)}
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
