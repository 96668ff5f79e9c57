import { type Remote, wrap } from "comlink";
import { InputError, WorkerError } from "../errors.ts";
import type { Platform, Thread } from "../platform/platform.ts";
import type { Notice, WorkerApi } from "../worker/api.ts";
import { isRefusal } from "../worker/refusal.ts";
import { onAbort } from "./abort.ts";
import type { Member } from "./pool.ts";

/** Wasm memory never shrinks: ending an idle worker is the only way to give it back. */
const RETIRE_AFTER_MILLISECONDS = 30_000;

const UNSENDABLE =
  "an argument holds a function or something else that is not plain data: " +
  "`signal`, `onProgress` and `store` belong in the options, which come last";

/** What to ask of a worker. It may take several messages. */
export type Request<Result> = (api: Remote<WorkerApi>) => Promise<Result>;

type Host = Pick<Platform, "startThread" | "later">;

/** One thread holding one wasm instance. Every call settles, even if the thread dies. */
export class WasmWorker implements Member {
  readonly #platform: Host;
  readonly #thread: Thread;
  readonly #api: Remote<WorkerApi>;
  readonly #started: Promise<void>;
  readonly #life = new AbortController();
  #cancelRetirement?: () => void;
  #onNotice?: (notice: Notice) => void;

  constructor(platform: Host, module: Promise<WebAssembly.Module>) {
    this.#platform = platform;
    this.#thread = platform.startThread((cause) => this.#crash(cause));
    this.#api = wrap<WorkerApi>(this.#thread.endpoint);
    this.#thread.endpoint.addEventListener("message", (event) => {
      const { data } = event as MessageEvent<object>;
      try {
        if ("epochs" in data) this.#onNotice?.(data as Notice);
      } catch (error) {
        this.stop(error);
      }
    });
    this.#started = module.then((compiled) => this.#api.start(compiled));
  }

  get alive(): boolean {
    return !this.#life.signal.aborted;
  }

  /** If `onNotice` throws, the worker is stopped, and the call rejects with that. */
  async call<Result>(
    request: Request<Result>,
    onNotice?: (notice: Notice) => void,
  ): Promise<Result> {
    const { signal } = this.#life;
    signal.throwIfAborted();
    if (onNotice) this.#onNotice = onNotice;
    return new Promise((resolve, reject) => {
      const unlisten = onAbort(signal, () => reject(signal.reason as Error));
      this.#started
        .then(() => request(this.#api))
        .then(resolve, (error: unknown) => {
          // Anything but bad input is a trap, such as a panic, which leaves the instance unusable.
          if (isRefusal(error)) reject(new InputError(error.message, error));
          else if (isUnsendable(error)) reject(new InputError(UNSENDABLE));
          else this.#crash(error);
        })
        .finally(unlisten);
    });
  }

  setBusy(busy: boolean, { mayRetire = true } = {}): void {
    if (!this.alive) return;
    this.#thread.keepAlive(busy);
    this.#cancelRetirement?.();
    if (busy || !mayRetire) return;
    const retire = () => this.stop(new WorkerError("The worker has retired."));
    this.#cancelRetirement = this.#platform.later(retire, RETIRE_AFTER_MILLISECONDS);
  }

  stop(reason: unknown): void {
    if (!this.alive) return;
    this.#life.abort(reason);
    this.#cancelRetirement?.();
    this.#thread.terminate();
  }

  #crash(cause: unknown): void {
    this.stop(new WorkerError(explain(cause), { cause }));
  }
}

/** Such a request never reached the worker. The error's own message quotes the whole function. */
function isUnsendable(error: unknown): boolean {
  return error instanceof DOMException && error.name === "DataCloneError";
}

/** Rust runs into `unreachable` when memory cannot grow. A panic throws its own message instead. */
function explain(cause: unknown): string {
  const { name, message } = cause instanceof Error ? cause : new Error(String(cause));
  return name === "RuntimeError" && /unreachable/i.test(message)
    ? "A worker ran out of memory. Try less data."
    : `A worker failed: ${message}`;
}
