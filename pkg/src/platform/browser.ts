import type { Endpoint } from "comlink";
import type { Platform } from "./platform.ts";

// Bundlers find the wasm and the worker by these exact `new URL(…, import.meta.url)` forms.
export const platform: Platform = {
  device: () => ({
    cores: navigator.hardwareConcurrency || 2,
    gigabytes: (navigator as { deviceMemory?: number }).deviceMemory,
    // An iPad calls itself a Macintosh, and no Macintosh has a touch screen.
    isHandheld:
      /Android|Mobi/.test(navigator.userAgent) ||
      (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 0),
  }),

  async compileWasm() {
    const response = await fetch(new URL("../treefold.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    // Streaming is faster, but is refused when a host sends the wrong type.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  },

  startThread(onCrash) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event: Event) => {
      onCrash(new Error(event instanceof ErrorEvent ? event.message : "its script did not load"));
    });
    return { endpoint: worker, keepAlive: () => undefined, terminate: () => worker.terminate() };
  },

  later(callback, milliseconds) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

// The DOM typings take the global scope for a window's.
export const parent = () => globalThis as Endpoint;
