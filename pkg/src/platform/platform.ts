import type { Endpoint } from "comlink";

/** What the number of workers depends on. */
export interface Device {
  cores: number;
  /** Its memory, where that is told. Safari and Firefox do not tell. */
  gigabytes?: number;
  /** Whether it is a phone or a tablet. */
  isHandheld?: boolean;
}

/** A running worker, seen from outside. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Says whether the thread should keep the process from exiting. */
  keepAlive(alive: boolean): void;
  terminate(): void;
}

/**
 * What differs between browsers and Node. The build points `#platform` at one of the two.
 * Each also exports `parent`, a worker's way to whoever started it, which is all that a worker bundles.
 */
export interface Platform {
  device(): Device;
  compileWasm(): Promise<WebAssembly.Module>;
  startThread(onCrash: (cause: unknown) => void): Thread;
  /** Calls back later without keeping the process alive. Returns a function that cancels. */
  later(callback: () => void, milliseconds: number): () => void;
}
