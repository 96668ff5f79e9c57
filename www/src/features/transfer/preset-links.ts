import { batch } from "@preact/signals";
import { cachedUrls, listCached, readCached } from "../../state/catalogue/cache.ts";
import { namedInLink } from "../../state/catalogue/named-in-link.ts";
import { udId } from "../../state/catalogue/offers.ts";
import { givenName, sameContent, type Upload } from "../../state/files/upload.ts";
import { files as orderedFiles, transferFiles } from "./parsers/state.ts";
import { goldFile, sources, sourceTreebanks, storedSources, target } from "./projection/state.ts";

/** In a link, a PUD treebank goes by its language alone. */
export const prefixOf = (id: string) => (id.includes("_") ? id : `${id}_pud`);

const prefixIn = (file: Upload) => /^([a-z]+_[a-z]+)-ud-test\.conllu$/.exec(givenName(file))?.[1];

/** None unless every file was fetched as a test file of UD, and none is there twice. */
function idsOf(files: readonly (Upload | undefined)[]): string[] {
  const ids = files.flatMap((file) =>
    file?.source ? (prefixIn(file)?.replace(/_pud$/, "") ?? []) : [],
  );
  return new Set(ids).size === files.length ? ids : [];
}

/** By the id of their view. Each lists the files in the order in which a preset takes them. */
export const PRESET_LINKS = new Map([
  [
    "projection",
    namedInLink("projection-data", () =>
      sourceTreebanks.value.size > 0 ? [] : idsOf([target.value, goldFile.value, ...sources.value]),
    ),
  ],
  ["transfer", namedInLink("transfer-data", () => idsOf(orderedFiles.value))],
]);

/** Release 0.1.0 did not note which files a preset had fetched. They equal their copies in the cache. */
export async function recognisePresets(): Promise<void> {
  const held = [target.value, goldFile.value, ...storedSources.value, ...transferFiles.value];
  const unknown = held.flatMap((file) =>
    file && !file.id && !file.source && prefixIn(file) ? file : [],
  );
  if (unknown.length === 0) return;
  await listCached();
  const fetched = new Set<Upload>();
  for (const file of unknown) {
    const url = [...cachedUrls.value].find((url) => url.endsWith(`/${file.name}`));
    const copy = url && (await (await readCached(url))?.arrayBuffer());
    if (copy && sameContent(file, { ...file, bytes: new Uint8Array(copy) })) fetched.add(file);
  }
  const marked = (file: Upload) =>
    fetched.has(file) ? { ...file, source: udId(prefixIn(file) ?? "") } : file;
  batch(() => {
    for (const slot of [target, goldFile]) slot.value &&= marked(slot.value);
    for (const slot of [storedSources, transferFiles]) {
      if (slot.value.some((file) => fetched.has(file))) slot.value = slot.value.map(marked);
    }
  });
}
