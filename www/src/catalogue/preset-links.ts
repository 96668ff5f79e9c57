import { givenName, type Upload } from "../files/upload.ts";
import { goldFile, sources, sourceTreebanks, target } from "../projection/state.ts";
import { files as transferFiles } from "../transfer/state.ts";
import { namedInLink } from "./named.ts";

/** In a link, a PUD treebank goes by its language alone. */
export const prefixOf = (id: string) => (id.includes("_") ? id : `${id}_pud`);

/** None unless every file was fetched as a test file of UD, and none is there twice. */
function idsOf(files: readonly (Upload | undefined)[]): string[] {
  const ids = files.flatMap((file) => {
    const prefix = /^([a-z]+_[a-z]+)-ud-test\.conllu$/.exec(
      file?.source ? givenName(file) : "",
    )?.[1];
    return prefix?.replace(/_pud$/, "") ?? [];
  });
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
  ["transfer", namedInLink("transfer-data", () => idsOf(transferFiles.value))],
]);
