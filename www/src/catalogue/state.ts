import { computed, effect } from "@preact/signals";
import { addFetched, sources } from "../data/state.ts";
import { chosenName, separateChoice } from "../data/treebanks.ts";
import { stemOf } from "../files/names.ts";
import { TEXT } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { list } from "../ui/format.ts";
import { Download } from "./download.ts";
import type { Offer } from "./offer.ts";

export const download = new Download();

/** The ids of treebanks, with commas between them. */
const named = linked("treebank", TEXT, "");

const inUse = computed(() => sources.value.join(","));

/** The treebanks that a link names, unless they are in use. Only the user starts fetching them. */
export const awaited = computed(() => {
  const ids = [...new Set(named.value.split(",").filter(Boolean))];
  const isMet = ids.toSorted().join() === sources.value.toSorted().join();
  return isMet ? [] : ids;
});

/** Makes the address name the data in use. */
export function dismissLink(): void {
  named.value = inUse.peek();
}

// The address follows the data, but what a link names stands until the data changes.
let before = inUse.peek();
effect(() => {
  if (inUse.value !== before || !named.peek()) dismissLink();
  before = inUse.value;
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
