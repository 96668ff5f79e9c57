import { useEffect, useState } from "preact/hooks";
import { Checkbox } from "../../lib/controls/fields.tsx";
import { Step } from "../../lib/step.tsx";
import { cachedUrls, listCached } from "../../state/catalogue/cache.ts";
import type { Offer } from "../../state/catalogue/offer.ts";
import { served, UD_HOST, UD_OFFERS, UD_RELEASE, useOffers } from "../../state/catalogue/offers.ts";
import { awaited, download, fetchTreebanks } from "../../state/catalogue/treebank-link.ts";
import { chosenPath } from "../../state/path.ts";
import { checkedFiles, sources, usingSample } from "../../state/treebanks/files.ts";
import { Terms } from "./catalogue/credit.tsx";
import { DownloadStatus } from "./catalogue/download-status.tsx";
import { DataStep } from "./data-step.tsx";

export function DataView() {
  return (
    <>
      {chosenPath.value === "own" && usingSample.value && (
        <p class="notice">
          No treebank yet? <a href="#annotate">Start one from plain text</a>.
        </p>
      )}
      <DataStep />
      <PickerStep />
    </>
  );
}

export function PickerStep() {
  useOffers();
  useEffect(() => void listCached(), []);
  const [filter, setFilter] = useState("");
  const [bySize, setBySize] = useState(false);
  const [keep, setKeep] = useState<boolean>();
  // Unless told otherwise, one fetched treebank replaces another, but never the user's own files.
  const hasData = checkedFiles.value.length > 0 && !usingSample.value;
  const add = hasData && (keep ?? checkedFiles.value.some(({ source }) => !source));

  const fits = ({ title, id }: Offer) =>
    `${title} ${id}`.toLowerCase().includes(filter.trim().toLowerCase());
  const trainable = ({ files }: Offer) => files.some(({ name }) => name.includes("-train"));
  const groups = [
    ["Served with this page", served.value],
    [`Universal Dependencies ${UD_RELEASE}`, UD_OFFERS.filter(trainable)],
    ["Parallel test sets, which can be split for training", UD_OFFERS.filter((o) => !trainable(o))],
  ] as const;
  const order = (a: Offer, b: Offer) => (bySize ? (a.words ?? 0) - (b.words ?? 0) : 0);
  const shown = groups.flatMap(([title, all = []]) =>
    all.some(fits) ? [{ title, offers: all.filter(fits).sort(order) }] : [],
  );

  return (
    <Step
      id="picker"
      title="Published treebanks"
      explanation={
        <>
          <dfn>Universal Dependencies</dfn> (UD) annotates many languages in one scheme. Small
          treebanks train fastest, and show best what jackknifing does. A UD treebank is fetched
          from {UD_HOST} only when you ask, and then kept in this browser.
        </>
      }
    >
      <div class="controls aligned">
        <label class="field">
          Language
          <input type="search" onInput={({ currentTarget }) => setFilter(currentTarget.value)} />
        </label>
        <Checkbox label="Smallest first" checked={bySize} onChange={setBySize} />
        {hasData && <Checkbox label="Keep the files in use too" checked={add} onChange={setKeep} />}
      </div>
      <div class="offers">
        {shown.map(({ title, offers }) => (
          <div key={title}>
            <h3>{title}</h3>
            <ul>
              {offers.map((offer) => (
                <OfferRow key={offer.id} offer={offer} add={add} />
              ))}
            </ul>
          </div>
        ))}
        {shown.length === 0 && (
          <p class="awaiting">No treebank here has that name. Others can be loaded as files.</p>
        )}
      </div>
      {awaited.value.length === 0 && <DownloadStatus download={download} />}
    </Step>
  );
}

function OfferRow({ offer, add }: { offer: Offer; add: boolean }) {
  const stored = offer.files.every(({ url }) => cachedUrls.value.has(url));
  const inUse = sources.value.includes(offer.id);
  const verb = add ? "Add" : "Use";
  return (
    <li aria-current={inUse || undefined}>
      <div>
        <p>
          <strong>
            <bdi>{offer.title}</bdi>
          </strong>{" "}
          <span class="note">{offer.size}</span>{" "}
          {(inUse || stored) && <span class="badge">{inUse ? "In use" : "Stored"}</span>}
        </p>
        <p class="note">
          <Terms brief offer={offer} />
        </p>
      </div>
      <button
        type="button"
        aria-label={`${verb} ${offer.title}`}
        onClick={() => fetchTreebanks([offer], { add })}
      >
        {verb}
      </button>
    </li>
  );
}
