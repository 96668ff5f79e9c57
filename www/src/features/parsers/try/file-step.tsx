import { FileButton } from "../../../lib/controls/file-input.tsx";
import { download, DownloadButton } from "../../../lib/downloads.tsx";
import { count, duration, fileSize } from "../../../lib/format.ts";
import { Problem, Step } from "../../../lib/step.tsx";
import { Pending } from "../../../lib/use-answer.tsx";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { type FileJob, fileJob, parseFile } from "./file-job.ts";
import { LayoutToggle } from "./layout-toggle.tsx";
import { byLine } from "./state.ts";

export function FileStep({ model, waiting }: { model?: OpenedModel; waiting: string }) {
  const job = fileJob.value;
  return (
    <Step
      id="parse-file"
      title="Parse a file"
      explanation={
        <>
          Plain text of any length is split as typed text is. A CoNLL-U file keeps its own words,
          and gets new tags, lemmas and trees.
        </>
      }
    >
      {model ? (
        <div class="controls">
          <LayoutToggle label="Layout of the file" />
          <FileButton
            text="Choose a text"
            onChoose={([file]) => file && void parseFile(model, file)}
          />
        </div>
      ) : (
        <Pending waiting={waiting} />
      )}
      {job?.problem && <Problem>{job.problem}</Problem>}
      <div class="controls file-job">
        <p class="note" aria-live="polite">
          {job && describe(job)}
        </p>
        {job?.work && <Running {...job} />}
        {job?.conllu && <Output {...job} conllu={job.conllu} />}
      </div>
      {job && model && (job.parser !== model || job.byLine !== byLine.value) && (
        <p class="note warning">
          That is with {job.parser === model ? "the other layout" : "an earlier model"}.{" "}
          <button type="button" class="small" onClick={() => void parseFile(model, job.file)}>
            Parse it again
          </button>
        </p>
      )}
    </Step>
  );
}

function describe({
  file: { name },
  work,
  progress,
  conllu,
  isComplete,
  problem,
}: FileJob): string {
  if (work) return `Parsing ${name}…`;
  if (!progress || !conllu) return problem ? "" : "Stopped.";
  const size = `${count(progress.sentences, "sentence")} and ${count(progress.words, "word")}`;
  return isComplete
    ? `${name} is parsed: ${size}, ${fileSize(conllu.size)}.`
    : `Stopped after ${size} of ${name}.`;
}

function Running({ work, progress }: FileJob) {
  const { done, total, words = 0, secondsLeft } = progress ?? {};
  const left = secondsLeft === undefined ? "" : `, about ${duration(secondsLeft)} left`;
  return (
    <>
      <div class="progress">
        <progress aria-label="Share of the file parsed" value={done ?? 0} max={total ?? 1} />
        <span class="note">{count(words, "word") + left}</span>
      </div>
      <button type="button" class="small" onClick={() => work?.abort()}>
        Stop
      </button>
    </>
  );
}

function Output({ file: { name }, conllu, isComplete }: FileJob & { conllu: Blob }) {
  const stem = name.replace(/(\.[^.]+)?(\.gz)?$/, "");
  const output = `${stem}.${isComplete ? "parsed" : "unfinished"}.conllu`;
  return <DownloadButton text={output} onClick={() => download(output, conllu)} />;
}
