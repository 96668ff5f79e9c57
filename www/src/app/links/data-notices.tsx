import { DownloadStatus } from "../../features/data/catalogue/download-status.tsx";
import { list } from "../../lib/format.ts";
import { offers } from "../../state/catalogue/offers.ts";
import { download, fetchLinked } from "../../state/catalogue/treebank-link.ts";
import { loadSample } from "../../state/treebanks/changes.ts";
import { linkIsCopied } from "./copy-link.tsx";
import { differs, leftOut, offering, onTreebank, opened, settled } from "./data-check.ts";
import { type Omission, OMISSIONS } from "./view-data.ts";

const inWords = (omissions: readonly Omission[]) => list(omissions.map((it) => OMISSIONS[it]));

/** Says what a link leaves out, to whoever copies it and to whoever opens it. */
export function DataNotices() {
  return (
    <div aria-live="polite">
      {linkIsCopied.value && leftOut.value.length > 0 && (
        <p class="question notice" role="group" aria-label="The copied link">
          The link leaves out {inWords(leftOut.value)}. Whoever opens it needs the same to get these
          figures, and is told if their data differs.
        </p>
      )}
      {differs.value && (!offering.value || opened.without.length > 0) && <Difference />}
    </div>
  );
}

function Difference() {
  const { digest, without } = opened;
  const named = offers.value?.filter(({ id }) => opened.treebanks.includes(id)) ?? [];
  const fetchable = onTreebank && !offering.value && named.length > 0;
  return (
    <div class="question notice" role="group" aria-label="This link’s data">
      <p>
        {without.length > 0 && `This link leaves out ${inWords(without)}. `}
        {digest
          ? "The data in use here is not what the link was made with, so the figures will differ."
          : "This link names no data, so it was probably made on the sample. The figures here come from other data."}
      </p>
      <div class="controls">
        {fetchable && (
          <button type="button" onClick={() => fetchLinked(named)}>
            Use its treebanks as it has them
          </button>
        )}
        {!digest && (
          <button type="button" onClick={() => void loadSample()}>
            Switch to the sample
          </button>
        )}
        <button type="button" onClick={() => (settled.value = true)}>
          Go on with the data here
        </button>
      </div>
      {fetchable && <DownloadStatus download={download} />}
    </div>
  );
}
