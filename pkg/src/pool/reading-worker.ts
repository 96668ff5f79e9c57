import { onAbort } from "./abort.ts";
import type { Request, WasmWorker } from "./wasm-worker.ts";

/** One worker, and what is under way in it. */
interface Use {
  worker: WasmWorker;
  streams: number;
  calls: number;
}

/**
 * The worker in which all streams are cut into batches. It holds their unread input, so it stands
 * outside the pool, where cancelling any call may end a worker. Its own calls are all short.
 */
export class ReadingWorker {
  readonly #start: () => WasmWorker;
  #use: Use | undefined;

  constructor(start: () => WasmWorker) {
    this.#start = start;
  }

  /** Returns a way to call the worker until `signal` aborts. Then `close` is its last request. */
  open(signal: AbortSignal, close: Request<void>) {
    signal.throwIfAborted();
    if (!this.#use?.worker.alive) this.#use = { worker: this.#start(), streams: 0, calls: 0 };
    const use = this.#use;
    use.streams += 1;
    const unlisten = onAbort(signal, () => {
      unlisten();
      use.streams -= 1;
      call(use, close).catch(() => undefined); // A worker that is gone holds nothing.
    });
    return async <Result>(request: Request<Result>) => {
      signal.throwIfAborted();
      return call(use, request);
    };
  }

  stop(reason: unknown): void {
    this.#use?.worker.stop(reason);
  }
}

/** A stream that nobody reads on does not keep Node running, but its worker does not retire. */
async function call<Result>(use: Use, request: Request<Result>): Promise<Result> {
  const { worker } = use;
  use.calls += 1;
  worker.setBusy(true);
  try {
    return await worker.call(request);
  } finally {
    use.calls -= 1;
    if (use.calls === 0) worker.setBusy(false, { mayRetire: use.streams === 0 });
  }
}
