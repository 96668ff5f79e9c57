// A link holds a digest of its view's data, so that whoever opens it is told if theirs differs.
import { computed, effect, signal } from "@preact/signals";
import { PRESET_LINKS, recognisePresets } from "../../features/transfer/preset-links.ts";
import { TEXT } from "../../lib/setting-kinds.ts";
import { awaited, followTreebanks } from "../../state/catalogue/treebank-link.ts";
import { restoringModel } from "../../state/model/current.ts";
import { inLink } from "../../state/settings/address.ts";
import { linked } from "../../state/settings/linked.ts";
import { loading } from "../../state/treebanks/files.ts";
import { currentRoute } from "../routes.ts";
import { dataOf, type Omission, OMISSIONS } from "./view-data.ts";

const digest = linked("data", TEXT, "");
const without = linked("without", TEXT, "");

const viewShown = computed(() => currentRoute.value.id);

/** What the opening link says of its data. */
export const opened = {
  view: viewShown.peek(),
  digest: inLink.get("data") ?? "",
  without: (Object.keys(OMISSIONS) as Omission[]).filter((omission) =>
    inLink.get("without")?.split(",").includes(omission),
  ),
  treebanks: inLink.get("treebank")?.split(",").filter(Boolean) ?? [],
};

/** The views whose files are always the user's own. */
const ON_OWN_FILES = ["combine", "compare"];

/** Whether the figures of the link's view come from the treebanks of the Data step. */
export const onTreebank = ![...PRESET_LINKS.keys(), ...ON_OWN_FILES, "try"].includes(opened.view);

// Without a digest, a link that names the seed and no treebank was made on the sample.
const claimsData =
  opened.digest !== "" || (onTreebank && inLink.has("seed") && opened.treebanks.length === 0);

/** True once the data here has been that of the link, or the user has dismissed the difference. */
export const settled = signal(!claimsData);

const started = signal(false);
const ready = computed(() => started.value && !loading.value && !restoringModel.value);

/** Whether the user has yet to answer the offer to fetch what the link names. */
export const offering = computed(() => {
  const offer = PRESET_LINKS.get(opened.view)?.awaited ?? awaited;
  return !ON_OWN_FILES.includes(opened.view) && offer.value.length > 0;
});

export const differs = computed(
  () => ready.value && !settled.value && dataOf(opened.view).digest !== opened.digest,
);

/** What a link to the view on show leaves out. */
export const leftOut = computed(() => dataOf(viewShown.value).without);

/** Keeps the address in step with the data. Call it once the files of the last visit are read. */
export async function followData(): Promise<void> {
  followTreebanks();
  await recognisePresets();
  for (const [id, link] of PRESET_LINKS) {
    // A setting of the last visit is no offer, and may name files that only look published.
    if (!inLink.has(`${id}-data`)) link.dismiss();
  }
  started.value = true;
  effect(() => {
    if (!ready.value) return;
    if (!differs.value) settled.value = true;
    // What a link says stands while its offer does, so that a reload loses nothing of it.
    const stands = offering.value && viewShown.value === opened.view;
    const data = stands ? opened : dataOf(viewShown.value);
    digest.value = data.digest;
    without.value = data.without.join();
  });
}
