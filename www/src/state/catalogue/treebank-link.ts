// How a link names the published treebanks in use, and what was done with their files.
import { computed, effect } from "@preact/signals";
import { list } from "../../lib/format.ts";
import { TEXT } from "../../lib/setting-kinds.ts";
import { givenName, type Upload } from "../files/upload.ts";
import { inLink } from "../settings/address.ts";
import { linked } from "../settings/linked.ts";
import { addFetched } from "../treebanks/changes.ts";
import { sources } from "../treebanks/files.ts";
import { ROLES } from "../treebanks/grouping.ts";
import { chosen, chosenName, placedFiles, treebanks } from "../treebanks/treebanks.ts";
import { Download } from "./download.ts";
import { namedInLink } from "./named-in-link.ts";
import type { Offer } from "./offer.ts";
import { loadOffers, offers } from "./offers.ts";

export const { awaited, dismiss: dismissLink } = namedInLink("treebank", () => sources.value, {
  inAnyOrder: true,
});

const REMOVED = "none";

/** Each file that is removed or has a chosen role, as `name:role`. */
const roles = linked("roles", TEXT, "");
/** The id of the treebank of the steps that take only one, if there are several. */
const chosenId = linked("chosen", TEXT, "");

const entryFor = (name: string, role: string) => `${name.replaceAll(",", " ")}:${role}`;

/** Missing until the list of the treebanks' files is in. */
const rolesInUse = computed(() => {
  if (sources.value.length === 0) return "";
  return offers.value
    ?.filter(({ id }) => sources.value.includes(id))
    .flatMap(({ id, files }) =>
      files.flatMap(({ name }) => {
        const file = placedFiles.value.find((it) => it.source === id && givenName(it) === name);
        const role = file ? file.role : REMOVED;
        return role ? entryFor(name, role) : [];
      }),
    )
    .join();
});

const sourceOf = (files: readonly Upload[] = []) => files.find(({ source }) => source)?.source;

/** Those of a treebank's files that the opening link uses, with their roles there. */
export function asInLink<File extends { name: string }>(files: readonly File[]) {
  const entries = inLink.get("roles")?.split(",") ?? [];
  const has = ({ name }: File, role: string) => entries.includes(entryFor(name, role));
  return files
    .filter((file) => !has(file, REMOVED))
    .map((file) => ({ ...file, role: ROLES.find(([role]) => has(file, role))?.[0] }));
}

/** Chooses the treebank that the opening link does, if it is here. */
export function chooseAsInLink(): void {
  const id = inLink.get("chosen");
  const wanted = id && treebanks.peek().find(({ files }) => sourceOf(files) === id);
  if (wanted) chosenName.value = wanted.name;
}

/** Keeps the address in step with the files. Call it once those of the last visit are read. */
export function followTreebanks(): void {
  if (awaited.peek().length === 0) chooseAsInLink();
  effect(() => {
    if (sources.value.length > 0) void loadOffers();
    // What a link names stands while its offer does.
    if (awaited.value.length > 0) return;
    chosenId.value = treebanks.value.length > 1 ? (sourceOf(chosen.value?.files) ?? "") : "";
    if (rolesInUse.value !== undefined) roles.value = rolesInUse.value;
  });
}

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
