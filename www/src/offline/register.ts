/** Call it once the wasm has loaded, so that the service worker finds it in the HTTP cache. */
export async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Plain HTTP has no service workers, and a browser may deny them. All else works without one.
    console.info("The page will not work offline.", error);
  }
}
