import { useState } from "preact/hooks";
import { TextField } from "../../lib/controls/typed-fields.tsx";
import { digest } from "../../lib/digest.ts";
import { download, DownloadButton } from "../../lib/downloads.tsx";
import { count } from "../../lib/format.ts";
import { Conclusion, Problem, Step } from "../../lib/step.tsx";
import { useAttempt } from "../../lib/use-answer.tsx";
import { conlluOf } from "../../state/annotation/history.ts";
import type { Project } from "../../state/annotation/project.ts";
import { downloadProject, removeProject } from "../../state/annotation/projects.ts";
import { addFiles } from "../../state/treebanks/changes.ts";
import type { Annotator } from "./annotator.ts";
import { trainingFile } from "./learner.ts";
import { canSaveToFile, type OwnFile } from "./own-file.ts";

const moment = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function KeepingStep({ annotator, ownFile }: { annotator: Annotator; ownFile: OwnFile }) {
  const { project } = annotator;
  const { name, downloaded } = project.details.value;
  const [changed, model] = [project.undownloaded.value, annotator.learner.trained.value];
  const hasApproved = project.approved.value.length > 0;
  const drafts = project.sentences.value.filter(({ status }) => status === "draft").length;
  const [isGiven, setGiven] = useState(false);
  const [attempt, problem] = useAttempt();
  const since = downloaded ? `your last copy, of ${moment.format(downloaded)}` : "you began";

  async function remove(): Promise<void> {
    const loss =
      changed > 0 ? ` Your changes to ${count(changed, "sentence")} are in no download.` : "";
    if (confirm(`Remove ${name} from this browser for good?${loss}`)) await removeProject(project);
  }

  return (
    <Step
      id="annotate-keeping"
      title="Keep your work"
      explanation="Every edit is stored in this browser as you make it. A browser can drop what it stores, so keep a file too. The file marks every guess, and Treefold trains on none of them."
    >
      <Conclusion>
        {changed === 0
          ? "Nothing has"
          : `${count(changed, "sentence")} ${changed === 1 ? "has" : "have"}`}{" "}
        changed since {since}.
      </Conclusion>
      <div class="controls downloads">
        <DownloadButton text="All sentences" onClick={() => downloadProject(project)} />
        {hasApproved && (
          <DownloadButton
            text="Approved sentences"
            onClick={() =>
              download(
                name.replace(/(\.conllu)?$/, "-approved$1"),
                conlluOf(project.approved.peek()),
              )
            }
          />
        )}
        {model && (
          <DownloadButton
            text="The parser’s model"
            onClick={() =>
              download(name.replace(/(\.conllu)?$/, ".model"), new Blob([model.bytes as BlobPart]))
            }
          />
        )}
        {canSaveToFile() && (
          <button type="button" class="small" onClick={() => void ownFile.choose()}>
            Keep saving to a file…
          </button>
        )}
      </div>
      {ownFile.handle.value && (
        <p class="note">
          Until you reload or open another treebank, each change is also saved to{" "}
          <bdi>{ownFile.handle.value.name}</bdi>.
        </p>
      )}
      {ownFile.problem.value && <Problem>{ownFile.problem.value}</Problem>}
      <TextField
        label="File name"
        placeholder="treebank.conllu"
        value={name}
        onChange={(typed) => project.update({ name: typed.trim() || name })}
      />
      <div class="controls downloads">
        {hasApproved && (
          <button
            type="button"
            class="small"
            onClick={() => {
              giveToDataStep(project);
              setGiven(true);
            }}
          >
            Add approved sentences to Data
          </button>
        )}
        <button type="button" class="small" onClick={() => attempt(remove)}>
          Remove this treebank
        </button>
        {isGiven && (
          <span class="note">
            They are now on the <a href="#data">Data step</a>, for training and the{" "}
            <a href="#audit">audit</a>.
          </span>
        )}
      </div>
      {hasApproved && drafts > 0 && (
        <p class="note warning">
          The approved sentences leave out {count(drafts, "draft")}. “All sentences” leaves out
          nothing.
        </p>
      )}
      {problem}
    </Step>
  );
}

/** The project remembers the file, so that an audit of it leads back here. */
function giveToDataStep(project: Project): void {
  const { name, bytes } = trainingFile(project);
  project.update({ files: [...project.details.peek().files, digest(bytes)] });
  addFiles([new File([bytes as BlobPart], name)]);
}
