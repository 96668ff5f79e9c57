import { addFetched } from "../data/changes.ts";
import { sources } from "../data/state.ts";
import { list } from "../ui/format.ts";
import { Download } from "./download.ts";
import { namedInLink } from "./named.ts";
import type { Offer } from "./offer.ts";

export const download = new Download();

export const { awaited, dismiss: dismissLink } = namedInLink("treebank", () => sources.value, {
  inAnyOrder: true,
});

/** Fetches treebanks to replace the data in use or, with `add`, to stand beside it. */
export function fetchTreebanks(offers: readonly Offer[], { add = false } = {}): void {
  const title = list(offers.map(({ title }) => title));
  const files = offers.flatMap(({ id, files }) => files.map((file) => ({ ...file, source: id })));
  void download.start(title, files, (fetched) => addFetched(fetched, add));
}
