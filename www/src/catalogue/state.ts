import { addFetched, sources } from "../data/state.ts";
import { chosenName, separateChoice } from "../data/treebanks.ts";
import { stemOf } from "../files/names.ts";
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
  const files = offers.flatMap(({ files }) => files);
  const ids = offers.flatMap(({ id, files }) => files.map(() => id));
  void download.start(list(offers.map(({ title }) => title)), files, async (fetched) => {
    await addFetched(fetched, ids, add);
    separateChoice.value = add || offers.length > 1 ? true : undefined;
    chosenName.value = stemOf(files[0]?.name ?? "");
  });
}
