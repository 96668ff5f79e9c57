// How a link names the published treebanks in use, and what was done with their files.
import { computed, effect } from "@preact/signals";
import { sources } from "../data/state.ts";
import { chosen, chosenName, placedFiles, treebanks } from "../data/treebanks.ts";
import { ROLES } from "../data/roles.ts";
import { givenName, type Upload } from "../files/upload.ts";
import { inLink } from "../settings/address.ts";
import { TEXT } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { namedInLink } from "./named.ts";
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
