// The files of a release never change, so a copy is good for ever. Caching may be denied or full,
// and plain HTTP has none: a file is then fetched each time.
import { signal } from "@preact/signals";
import { DATA_CACHE, SHARED_DATA_CACHE } from "../storage/schema.ts";

/** The addresses of the files in the cache, as last listed. */
export const cachedUrls = signal<ReadonlySet<string>>(new Set());

/** Runs a task on this page's cache, and on the one that release 0.1.0 may have left. */
async function withCaches<Result>(task: (cache: Cache) => Promise<Result>): Promise<Result[]> {
  try {
    const names = (await caches.keys()).filter((it) =>
      [DATA_CACHE, SHARED_DATA_CACHE].includes(it),
    );
    return await Promise.all(names.map(async (name) => task(await caches.open(name))));
  } catch {
    return [];
  }
}

export const isWebPage = async (content: Blob) => /^\s*</.test(await content.slice(0, 1000).text());

/** Release 0.1.0 cached whatever answered, so this also drops the web pages that it finds. */
export async function listCached(): Promise<void> {
  const urls = new Set<string>();
  await withCaches(async (cache) => {
    for (const { url } of await cache.keys()) {
      const content = await (await cache.match(url))?.blob();
      if (content && !(await isWebPage(content))) urls.add(url);
      else await cache.delete(url);
    }
  });
  cachedUrls.value = urls;
}

export async function readCached(url: string): Promise<Blob | undefined> {
  return (await withCaches(async (cache) => (await cache.match(url))?.blob())).find(Boolean);
}

export async function writeCached(url: string, content: Blob): Promise<void> {
  try {
    await (await caches.open(DATA_CACHE)).put(url, new Response(content));
    cachedUrls.value = new Set(cachedUrls.value).add(url);
  } catch {
    // It is fetched again next time.
  }
}

export async function dropCached(url: string): Promise<void> {
  await withCaches((cache) => cache.delete(url));
  cachedUrls.value = new Set([...cachedUrls.value].filter((other) => other !== url));
}
