import { count } from "../../lib/format.ts";
import type { Download } from "../../state/catalogue/download.ts";
import { served, UD_HOST, UD_OFFERS, udId, useOffers } from "../../state/catalogue/offers.ts";
import { withUndo } from "../../state/files/undo.tsx";
import type { Upload } from "../../state/files/upload.ts";
import { view } from "../../state/settings/address.ts";
import { Credits, DownloadStatus, FetchQuestion } from "../data/index.ts";
import { prefixOf, PRESET_LINKS } from "./preset-links.ts";

/** The prefixes of the Parallel UD treebanks of some languages, or of all. */
export const pud = (languages = "ar cs de en es fi fr hi id it pl pt sv") =>
  languages.split(" ").map((language) => `${language}_pud`);

/** Fills a step's slots with the test files of some UD treebanks. */
export interface Preset {
  title: string;
  /** The prefixes of the files' names, such as `sv_pud`. */
  treebanks: string[];
  /** Gets the files in the same order. */
  use: (files: Upload[]) => void;
}

interface Props {
  /** They all fill the same slots. */
  presets: readonly Preset[];
  /** The files that those slots hold. */
  held: () => readonly (Upload | undefined)[];
  download: Download;
}

export function Presets({ presets, held, download }: Props) {
  const ready = Boolean(useOffers());

  function start({ title, treebanks, use }: Preset): void {
    // A teacher's copy comes first, so that a class need not reach the outside.
    const known = [served.value, UD_OFFERS].flatMap((all = []) =>
      all.flatMap(({ files }) => files),
    );
    const files = treebanks.flatMap((prefix) => {
      const file = known.find(({ name }) => name === `${prefix}-ud-test.conllu`);
      return file ? { ...file, source: udId(prefix) } : [];
    });
    void download.start(title, files, (fetched) => {
      const own = held().filter((file) => file && !file.source).length;
      const loss = own > 0 ? `Replaced ${count(own, "file")} of your own.` : undefined;
      withUndo(loss, () => use(fetched));
    });
  }

  const link = PRESET_LINKS.get(view.value);
  const treebanks = link?.awaited.value.map(prefixOf) ?? [];
  if (link && treebanks.length > 0) {
    function use(files: Upload[]): void {
      presets[0]?.use(files);
      link?.dismiss();
    }
    return (
      <FetchQuestion
        ids={treebanks.map(udId)}
        together="the test files of these treebanks, 1 to 3 MB each"
        download={download}
        onFetch={() => start({ title: "this link’s treebanks", treebanks, use })}
        onKeep={link.dismiss}
      />
    );
  }

  return (
    <div class="presets" role="group" aria-label="Presets">
      <p>
        <strong>Presets</strong>{" "}
        <span class="note">
          The Parallel UD (PUD) treebanks hold the same 1,000 sentences in each language. A preset
          fetches them from {UD_HOST}, 1 to 3 MB each, and replaces the files below.
        </span>
      </p>
      <div class="controls">
        {presets.map((preset) => (
          <button key={preset.title} type="button" disabled={!ready} onClick={() => start(preset)}>
            {preset.title}
          </button>
        ))}
      </div>
      <DownloadStatus download={download} />
      <details>
        <summary>Licences and credit</summary>
        <Credits ids={presets.flatMap(({ treebanks }) => treebanks.map(udId))} />
      </details>
    </div>
  );
}
