import { addFetched } from "../data/changes.ts";
import { list } from "../ui/format.ts";
import { Download } from "./download.ts";
import type { Offer } from "./offer.ts";
import { asInLink, chooseAsInLink } from "./treebank-link.ts";

export { awaited } from "./treebank-link.ts";

export const download = new Download();

const titleOf = (offers: readonly Offer[]) => list(offers.map(({ title }) => title));
const filesOf = (offers: readonly Offer[]) =>
  offers.flatMap(({ id, files }) => files.map((file) => ({ ...file, source: id })));

/** Fetches treebanks to replace the data in use or, with `add`, to stand beside it. */
export function fetchTreebanks(offers: readonly Offer[], { add = false } = {}): void {
  void download.start(titleOf(offers), filesOf(offers), (fetched) => addFetched(fetched, add));
}

/** Fetches the opening link's treebanks in place of the data in use, and arranges them as it does. */
export function fetchLinked(offers: readonly Offer[]): void {
  void download.start(titleOf(offers), asInLink(filesOf(offers)), async (fetched) => {
    await addFetched(asInLink(fetched), false);
    chooseAsInLink();
  });
}
