import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  device: () => ({ cores: availableParallelism(), gigabytes: totalmem() / 2 ** 30 }),

  async compileWasm() {
    return WebAssembly.compile(await readFile(new URL("../treefold.wasm", import.meta.url)));
  },

  startThread(onCrash) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      // The host's flags are for its own entry point, and some of them stop a worker from starting.
      execArgv: [],
      // Messages are all that it allocates. With more room, old ones pile up as a stream goes on.
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    worker.on("error", onCrash);
    worker.on("exit", (code) => onCrash(new Error(`it exited with code ${code}`)));
    return {
      endpoint: nodeEndpoint(worker),
      keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },

  later(callback, milliseconds) {
    const timer = setTimeout(callback, milliseconds).unref();
    return () => clearTimeout(timer);
  },
};

export function parent(): Endpoint {
  if (!parentPort) throw new Error("This script runs only as a worker.");
  return nodeEndpoint(parentPort);
}
