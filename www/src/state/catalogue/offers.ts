import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { count, fileSize, integer } from "../../lib/format.ts";
import { type Offer, type RemoteFile, servedPath, type ServedTreebank } from "./offer.ts";

export const UD_HOST = "raw.githubusercontent.com";
export const UD_RELEASE = "2.16";

/** The id of the treebank whose files' names start with `prefix`. */
export const udId = (prefix: string) => `${prefix}-${UD_RELEASE}`;

/** Reads the table in `ud-2.16.txt`. */
export function udOffers(table: string): Offer[] {
  return table
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"))
    .map(offerOf);
}

function offerOf(line: string): Offer {
  const [name = "", prefix = "", words = "", parts = "", licence, people] = line.split("|");
  const [train = 0, dev = 0, test = 0] = words.split(" ").map(Number);
  const training = parts ? parts.split(" ").map((part) => `train-${part}`) : ["train"];
  const roles = [...(dev ? ["dev"] : []), "test", ...(train ? training : [])];
  const repository = `UniversalDependencies/UD_${name}`;
  const use = train ? `${integer(train)} for training` : "no training file";
  return {
    id: udId(prefix),
    title: name.replace(/[-_]/g, " "),
    size: `${count(train + dev + test, "word")}, ${use}`,
    words: train + dev + test,
    files: roles
      .map((role) => `${prefix}-ud-${role}.conllu`)
      .map((name) => ({ name, url: `https://${UD_HOST}/${repository}/r${UD_RELEASE}/${name}` })),
    licence,
    contributors: people?.split(", "),
    links: [{ name: "Repository", url: `https://github.com/${repository}/tree/r${UD_RELEASE}` }],
  };
}

/** Both are missing until some view asks for them, and empty if they could not be had. */
export const ud = signal<Offer[]>();
export const served = signal<Offer[]>();

export const offers = computed(() => ud.value && served.value && [...served.value, ...ud.value]);

function servedFile(path: string): RemoteFile {
  return { name: path.replace(/.*\//, ""), url: new URL(servedPath(path), document.baseURI).href };
}

async function fetchServed(): Promise<Offer[]> {
  const response = await fetch(servedFile("index.json").url, { cache: "no-cache" });
  return ((await response.json()) as ServedTreebank[]).map(({ name, bytes, files, terms }) => ({
    id: `local/${name.replaceAll(",", " ")}`,
    title: name,
    size: fileSize(bytes),
    files: files.map(servedFile),
    links: terms.map(servedFile),
  }));
}

async function load(): Promise<void> {
  const table = import("./ud-2.16.txt?raw").then((module) => udOffers(module.default));
  [ud.value, served.value] = await Promise.all([
    table.catch(() => []),
    fetchServed().catch(() => []),
  ]);
}

let loaded: Promise<void> | undefined;

export const loadOffers = () => (loaded ??= load());

/** Every treebank on offer, once the lists are in. They come from the page's own server. */
export function useOffers(): Offer[] | undefined {
  useEffect(() => void loadOffers(), []);
  return offers.value;
}
