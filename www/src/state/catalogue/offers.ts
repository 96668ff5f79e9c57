import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { count, fileSize, integer } from "../../lib/format.ts";
import { type Offer, type RemoteFile, servedPath, type ServedTreebank } from "./offer.ts";
import udTable from "./ud-2.16.txt?raw";

export const UD_HOST = "raw.githubusercontent.com";
export const UD_RELEASE = "2.16";

/** The id of the treebank whose files' names start with `prefix`. */
export const udId = (prefix: string) => `${prefix}-${UD_RELEASE}`;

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

export const UD_OFFERS = udTable
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"))
  .map(offerOf);

/** Missing until some view asks for them, and empty if they could not be had. */
export const served = signal<Offer[]>();

export const offers = computed(() => served.value && [...served.value, ...UD_OFFERS]);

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

let loaded: Promise<Offer[]> | undefined;

export async function loadOffers(): Promise<void> {
  served.value = await (loaded ??= fetchServed().catch(() => []));
}

/** Every treebank on offer, once the page's own server has listed those that it serves. */
export function useOffers(): Offer[] | undefined {
  useEffect(() => void loadOffers(), []);
  return offers.value;
}
