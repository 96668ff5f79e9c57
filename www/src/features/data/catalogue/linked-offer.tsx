import { list } from "../../../lib/format.ts";
import type { Download } from "../../../state/catalogue/download.ts";
import type { Offer } from "../../../state/catalogue/offer.ts";
import { useOffers } from "../../../state/catalogue/offers.ts";
import {
  awaited,
  dismissLink,
  download,
  fetchLinked,
} from "../../../state/catalogue/treebank-link.ts";
import { Terms } from "./credit.tsx";
import { DownloadStatus } from "./download-status.tsx";

/** Asks before fetching the data that a link names. */
export function LinkedOffer() {
  if (awaited.value.length === 0) return null;
  return (
    <FetchQuestion
      ids={awaited.value}
      download={download}
      onFetch={fetchLinked}
      onKeep={dismissLink}
    />
  );
}

interface Props {
  ids: readonly string[];
  download: Download;
  onFetch: (offers: Offer[]) => void;
  onKeep: () => void;
  /** Stands in place of the treebanks' sizes. Nothing is fetched unless all are on offer. */
  together?: string;
}

export function FetchQuestion({ ids, download, onFetch, onKeep, together }: Props) {
  const all = useOffers();
  if (!all) return null;
  const known = all.filter(({ id }) => ids.includes(id));
  const unknown = ids.filter((id) => !known.some((offer) => offer.id === id));
  const offers = together && unknown.length > 0 ? [] : known;
  function dismiss(): void {
    download.cancel();
    onKeep();
  }
  return (
    <div class="linked-offer" role="group" aria-label="This link’s treebank">
      {unknown.length > 0 && (
        <p>
          This link names <bdi>{list(unknown)}</bdi>, which this page does not offer.
        </p>
      )}
      {together && offers.length > 0 && <p>This link uses {together}:</p>}
      {offers.map((offer) => (
        <p key={offer.id}>
          {!together && "This link uses "}
          <strong>
            <bdi>{offer.title}</bdi>
          </strong>{" "}
          {!together && `(${offer.size}). `}
          <span class="note">
            <Terms brief offer={offer} />
          </span>
        </p>
      ))}
      <div class="controls">
        {offers.length > 0 && (
          <button type="button" class="primary" onClick={() => onFetch(offers)}>
            Fetch {offers.length > 1 ? "them" : "it"} in place of the data in use
          </button>
        )}
        <button type="button" onClick={dismiss}>
          Keep the data in use
        </button>
      </div>
      <DownloadStatus download={download} />
    </div>
  );
}
