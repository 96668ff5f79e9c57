import { readCached, writeCached } from "./cache.ts";
import type { RemoteFile } from "./offer.ts";
import { UD_HOST } from "./ud.ts";

const CLASS_ADVICE =
  "Wait a few minutes and try again, or load a copy from disk. " +
  "A teacher can serve the treebanks with the page instead.";

/** Gets a file whole, from the cache if it is there. `onBytes` is told the size of each piece. */
export async function fetchFile(
  file: RemoteFile,
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<File> {
  // A teacher may change a served file, so only releases are cached.
  const isRelease = new URL(file.url).host === UD_HOST;
  const cached = isRelease ? await readCached(file.url) : undefined;
  const content = cached ?? (await download(file, signal, onBytes));
  if (isRelease && !cached) await writeCached(file.url, content);
  return new File([content], file.name);
}

async function download(file: RemoteFile, signal: AbortSignal, onBytes: (bytes: number) => void) {
  const fail = (cause: unknown): never => {
    throw new Error(whyUnreachable(file), { cause });
  };
  const response = await fetch(file.url, { signal, referrerPolicy: "no-referrer" }).catch(fail);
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
