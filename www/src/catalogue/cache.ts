// The files of a release never change, so a copy is good for ever. Caching may be denied or full,
// and plain HTTP has none: a file is then fetched each time.
import { signal } from "@preact/signals";

/** **Clear stored data** deletes every cache whose name starts with `treefold-data`. */
const NAME = "treefold-data-v1";

/** The addresses of the files in the cache, as last listed. */
export const cachedUrls = signal<ReadonlySet<string>>(new Set());

async function withCache<Result>(task: (cache: Cache) => Promise<Result>) {
  try {
    return await task(await caches.open(NAME));
  } catch {
    return undefined;
  }
}

export async function listCached(): Promise<void> {
  const requests = await withCache((cache) => cache.keys());
  cachedUrls.value = new Set(requests?.map(({ url }) => url));
}

export const readCached = (url: string) =>
  withCache(async (cache) => (await cache.match(url))?.blob());

export async function writeCached(url: string, content: Blob): Promise<void> {
  await withCache((cache) => cache.put(url, new Response(content)));
  await listCached();
}

export async function dropCached(url: string): Promise<void> {
  await withCache((cache) => cache.delete(url));
  await listCached();
}
