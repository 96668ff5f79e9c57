import { fileSize } from "../../../lib/format.ts";
import { Problem } from "../../../lib/step.tsx";
import type { Download } from "../../../state/catalogue/download.ts";

export function DownloadStatus({ download }: { download: Download }) {
  const [progress, problem] = [download.progress.value, download.problem.value];
  if (problem) {
    return <Problem>{problem}</Problem>;
  }
  if (!progress) return null;
  const { title, done, total, bytes } = progress;
  return (
    <div class="download">
      <div>
        <progress aria-label="Files fetched" value={done} max={total} />
        <span class="note">
          <span aria-live="polite">
            Fetching <bdi>{title}</bdi>, file {done + 1} of {total}
          </span>
          : {fileSize(bytes)} so far
        </span>
      </div>
      <button type="button" onClick={() => download.cancel()}>
        Cancel fetching
      </button>
    </div>
  );
}
