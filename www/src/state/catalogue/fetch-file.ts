import type { InputFile } from "treefold";
import { check, readFile } from "../files/read.ts";
import { dropCached, isWebPage, readCached, writeCached } from "./cache.ts";
import type { RemoteFile } from "./offer.ts";
import { UD_HOST } from "./offers.ts";

const CLASS_ADVICE =
  "Wait a few minutes and try again, or load a copy from disk. " +
  "A teacher can serve the treebanks with the page instead.";

/** Gets a file whole, from the cache if it is there. `onBytes` is told the size of each piece. */
export async function fetchFile(
  file: RemoteFile,
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<InputFile> {
  // A teacher may change a served file, so only releases are cached.
  const isRelease = new URL(file.url).host === UD_HOST;
  const cached = isRelease ? await readCached(file.url) : undefined;
  if (cached) {
    const stored = await asTreebank(file, cached);
    if (stored) return stored;
    await dropCached(file.url);
  }
  const content = await download(file, signal, onBytes);
  const fetched = await asTreebank(file, content);
  if (!fetched) throw new Error(await whyNoTreebank(file, content));
  if (isRelease) await writeCached(file.url, content);
  return fetched;
}

/** A proxy or a sign-in page may answer in the host's place, and with status 200. */
async function asTreebank({ name }: RemoteFile, content: Blob): Promise<InputFile | undefined> {
  const file = await readFile(new File([content], name));
  return (await check(file)).sentences > 0 ? file : undefined;
}

async function whyNoTreebank({ name, url }: RemoteFile, content: Blob): Promise<string> {
  const isPage = await isWebPage(content);
  return (
    `The answer from ${new URL(url).host} for ${name} is ${isPage ? "a web page, " : ""}not a ` +
    "treebank, and was not kept. A proxy, a filter or a network’s sign-in page may have answered " +
    "in its place. Sign in or change the network and try again, or load a copy from disk."
  );
}

async function download(file: RemoteFile, signal: AbortSignal, onBytes: (bytes: number) => void) {
  const fail = (cause: unknown): never => {
    throw new Error(whyUnreachable(file), { cause });
  };
  // The browser's own cache could hold an answer that was not the file.
  const options = { signal, referrerPolicy: "no-referrer", cache: "no-store" } as const;
  const response = await fetch(file.url, options).catch(fail);
  if (!response.ok) throw new Error(whyRefused(file, response.status));
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      onBytes(piece.length);
      output.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(fail);
}

/** A refusal that lacks CORS headers looks like a broken connection, so both are named. */
function whyUnreachable({ name, url }: RemoteFile): string {
  return navigator.onLine
    ? `The connection to ${new URL(url).host} failed while fetching ${name}. The network may be ` +
        "down or may block that host, or the host may be turning requests away. Try again later."
    : `You are offline, and ${name} is not stored in this browser. Connect and try again.`;
}

function whyRefused({ name, url }: RemoteFile, status: number): string {
  const { host } = new URL(url);
  if (status === 404) {
    return `${host} has no ${name} (404). It may have been moved or withdrawn: choose another treebank, or load a copy from disk.`;
  }
  if (status === 429) {
    return `${host} has had too many requests from this network (429), as happens when a class shares one address. ${CLASS_ADVICE}`;
  }
  return `${host} answered with status ${status} for ${name}. Try again later.`;
}
