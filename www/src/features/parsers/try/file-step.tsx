import { signal } from "@preact/signals";
import { FileButton } from "../../../lib/controls/file-input.tsx";
import { download, DownloadButton } from "../../../lib/downloads.tsx";
import { fileSize, messageOf } from "../../../lib/format.ts";
import { Step } from "../../../lib/step.tsx";
import { Pending } from "../../../lib/use-answer.tsx";
import { readFile } from "../../../state/files/read.ts";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { parseFile } from "./parsing.ts";
import { byLine } from "./state.ts";

/** The latest file. It lives outside the view, so that its work goes on while that is hidden. */
const job = signal<{ name: string; work?: AbortController; conllu?: Blob; problem?: string }>();

function cancel(): void {
  job.value?.work?.abort();
  job.value = undefined;
}

async function start(model: OpenedModel, file: File): Promise<void> {
  cancel();
  const [{ name }, work] = [file, new AbortController()];
  job.value = { name, work };
  try {
    const conllu = await parseFile(model, await readFile(file), byLine.value, work.signal);
    if (!work.signal.aborted) job.value = { name, conllu: new Blob([conllu]) };
  } catch (error) {
    if (!work.signal.aborted) job.value = { name, problem: messageOf(error) };
  }
}

export function FileStep({ model, waiting }: { model?: OpenedModel; waiting: string }) {
  const { name = "", work, conllu, problem } = job.value ?? {};
  const output = `${name.replace(/(\.[^.]+)?(\.gz)?$/, "")}.parsed.conllu`;
  return (
    <Step
      id="parse-file"
      title="Parse a file"
      explanation={
        <>
          Plain text is split as typed text is, so the end of a line ends a sentence. A CoNLL-U file
          keeps its own words, and gets new tags and trees.
        </>
      }
    >
      {model ? (
        <div class="controls">
          <FileButton text="Choose a text" onChoose={([file]) => file && void start(model, file)} />
          <p class="note" aria-live="polite">
            {work && `Parsing ${name}…`}
            {conllu && `${name} is parsed: ${fileSize(conllu.size)}.`}
          </p>
          {work && (
            <button type="button" class="small" onClick={cancel}>
              Stop
            </button>
          )}
          {conllu && <DownloadButton text={output} onClick={() => download(output, conllu)} />}
        </div>
      ) : (
        <Pending waiting={waiting} />
      )}
      {problem && <Pending problem={problem} waiting="" />}
    </Step>
  );
}
