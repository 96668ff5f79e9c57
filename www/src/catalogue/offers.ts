import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fileSize } from "../files/size.ts";
import { type Offer, type RemoteFile, servedPath, type ServedTreebank } from "./offer.ts";
import { udOffers } from "./ud.ts";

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
