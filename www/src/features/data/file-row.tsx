import { Select } from "../../lib/controls/fields.tsx";
import { NameField } from "../../lib/controls/name-field.tsx";
import { count } from "../../lib/format.ts";
import { changeFile, moveFile, removeFile } from "../../state/treebanks/changes.ts";
import { checkedFiles } from "../../state/treebanks/files.ts";
import { ROLES } from "../../state/treebanks/grouping.ts";
import { type LoadedFile, treebanks } from "../../state/treebanks/treebanks.ts";
import { Diagnostics } from "./files/diagnostics.tsx";
import { SizeAndTime } from "./files/namesakes.tsx";

export function FileRow({ file }: { file: LoadedFile }) {
  const { name, role, report, isSample } = file;
  const treebank = treebanks.value.find(({ files }) => files.includes(file));
  return (
    <li class="file">
      <div class="file-name">
        <bdi>{isSample ? "English sample" : name}</bdi>
        <span class="note">
          {count(report.sentences, "sentence")}, {count(report.words, "word")}
          {isSample && ". Model-labelled: good for learning the method, not for quoting scores."}
        </span>
        <SizeAndTime file={file} among={checkedFiles.value} />
      </div>
      {!isSample && (
        <div class="controls">
          <NameField
            label="Treebank"
            of={name}
            value={treebank?.name ?? ""}
            known={treebanks.value.map(({ name }) => name)}
            onChange={(chosen) => moveFile(file, chosen)}
          />
          <Select
            quiet
            label={`Role of ${name}`}
            value={role}
            options={ROLES}
            onChange={(chosen) => changeFile(file, { role: chosen })}
          />
          <button type="button" aria-label={`Remove ${name}`} onClick={() => removeFile(file)}>
            Remove
          </button>
        </div>
      )}
      <Diagnostics
        file={file}
        report={report}
        onSkip={(skip_faulty) => changeFile(file, { skip_faulty })}
      />
    </li>
  );
}
