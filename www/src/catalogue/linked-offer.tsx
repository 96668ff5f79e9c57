import { list } from "../ui/format.ts";
import { Terms } from "./credit.tsx";
import { DownloadStatus } from "./download-status.tsx";
import { useOffers } from "./offers.ts";
import { awaited, dismissLink, download, fetchTreebanks } from "./state.ts";

/** Asks before fetching the data that a link names. */
export function LinkedOffer() {
  return awaited.value.length > 0 ? <Question ids={awaited.value} /> : null;
}

function Question({ ids }: { ids: string[] }) {
  const all = useOffers();
  if (!all) return null;
  const offers = all.filter(({ id }) => ids.includes(id));
  const unknown = ids.filter((id) => !offers.some((offer) => offer.id === id));
  function dismiss(): void {
    download.cancel();
    dismissLink();
  }
  return (
    <div class="linked-offer" role="group" aria-label="This link’s treebank">
      {unknown.length > 0 && (
        <p>
          This link names <bdi>{list(unknown)}</bdi>, which this page does not offer.
        </p>
      )}
      {offers.map((offer) => (
        <p key={offer.id}>
          This link uses{" "}
          <strong>
            <bdi>{offer.title}</bdi>
          </strong>{" "}
          ({offer.size}).{" "}
          <span class="note">
            <Terms brief offer={offer} />
          </span>
        </p>
      ))}
      <div class="controls">
        {offers.length > 0 && (
          <button type="button" class="primary" onClick={() => fetchTreebanks(offers)}>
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
