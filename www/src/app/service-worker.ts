// Each release is one cache, which is whole or else unused. The page comes from the network whenever
// there is one, and names its files by their content, so it can never get those of another release.

interface ReleaseFile {
  url: string;
  integrity: string;
}

/** Filled in by the build. */
declare const RELEASE: { id: string; page: string; files: ReleaseFile[] };

// The DOM typings know nothing of a service worker's scope.
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const { scope } = registration;
/** One host may serve the page from several folders. */
const PREFIX = `treefold-page ${scope} `;
const CACHE = PREFIX + RELEASE.id;
/** A network that is slower than this to answer counts as none. */
const PATIENCE_MILLISECONDS = 4000;

/** The oldest comes first. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The hash refuses a stale copy, or a proxy's block page, even one that the HTTP cache holds. */
async function fetchChecked({ url, integrity }: ReleaseFile): Promise<[string, Response]> {
  const again = () => fetch(url, { integrity, cache: "reload" });
  return [url, await fetch(url, { integrity }).catch(again)];
}

async function install(): Promise<void> {
  const files = await Promise.all(RELEASE.files.map(fetchChecked));
  await caches.delete(CACHE); // A release that comes back is the newest again.
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(scope, new Response(RELEASE.page, { headers }));
}

/** It waits until no tab has an older release open: those still need their worker scripts. */
async function activate(): Promise<void> {
  const names = await releases();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** Looks in the newest release first, even one that is waiting: it may have upgraded the database. */
async function cached(url: string): Promise<Response | undefined> {
  for (const cacheName of (await releases()).reverse()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/**
 * Goes past the HTTP cache, whose page may name files that are gone. The query of a link may hold
 * the user's text, so the host gets it only if it redirects, which would otherwise lose it.
 */
async function fetchPage(url: string, request: Request): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache", redirect: "manual" });
  return response.type === "opaqueredirect" ? fetch(request) : response;
}

async function page(url: string, request: Request): Promise<Response> {
  const fresh = fetchPage(url, request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await cached(scope)) ?? fresh);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (url === scope || url === `${scope}index.html`) {
    event.respondWith(page(url, request));
  } else if (url.startsWith(`${scope}assets/`) || url === `${scope}icon.svg`) {
    event.respondWith(cached(url).then((response) => response ?? fetch(request)));
  }
});

export {};
