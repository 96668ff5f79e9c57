import { Diagnostics } from "../files/diagnostics.tsx";
import { Select } from "../ui/fields.tsx";
import { count } from "../ui/format.ts";
import { ROLES } from "./roles.ts";
import { changeFile, removeFile } from "./state.ts";
import type { LoadedFile } from "./treebanks.ts";

export function FileRow({ file }: { file: LoadedFile }) {
  const { name, role, report, isSample } = file;
  return (
    <li class="file">
      <div class="file-name">
        <bdi>{isSample ? "English sample" : name}</bdi>
        <span class="note">
          {count(report.sentences, "sentence")}, {count(report.words, "word")}
          {isSample && ". Model-labelled: good for learning the method, not for quoting scores."}
        </span>
      </div>
      {!isSample && (
        <div class="controls">
          <Select
            quiet
            label={`Role of ${name}`}
            value={role}
            options={ROLES}
            onChange={(chosen) => changeFile(name, { role: chosen })}
          />
          <button type="button" aria-label={`Remove ${name}`} onClick={() => removeFile(name)}>
            Remove
          </button>
        </div>
      )}
      <Diagnostics
        file={file}
        report={report}
        onSkip={(skip_faulty) => changeFile(name, { skip_faulty })}
      />
    </li>
  );
}
