import { TreefoldError } from "../errors.ts";
import type { Platform } from "../platform/platform.ts";
import { openScope, type Scope, scoped } from "./abort.ts";
import { Pool } from "./pool.ts";
import { ReadingWorker } from "./reading-worker.ts";
import { type Request, WasmWorker } from "./wasm-worker.ts";

export type Signals = (AbortSignal | undefined)[];

/** All the workers of one `Treefold`, and the wasm that they share. */
export class Workers {
  readonly pool: Pool<WasmWorker>;
  readonly reading: ReadingWorker;
  readonly #platform: Platform;
  readonly #open = new AbortController();
  #module: Promise<WebAssembly.Module> | undefined;

  constructor(platform: Platform, size: number) {
    const start = () => new WasmWorker(platform, this.#compile());
    this.#platform = platform;
    this.pool = new Pool(size, start);
    this.reading = new ReadingWorker(start);
  }

  /** Makes one request of whichever worker is free first. */
  call<Result>(request: Request<Result>, ...signals: Signals): Promise<Result> {
    return this.scoped(signals, (scope) => this.pool.run((worker) => worker.call(request), scope));
  }

  /** Runs `body` with a signal that also aborts when the workers are closed. */
  scoped<Result>(signals: Signals, body: (scope: AbortSignal) => Promise<Result>) {
    return scoped(this.#withOwn(signals), body);
  }

  /** Likewise, for work that does not end with one promise. */
  openScope(signals: Signals): Scope {
    return openScope(this.#withOwn(signals));
  }

  close(): void {
    const reason = new TreefoldError("This Treefold is closed.");
    this.#open.abort(reason);
    this.pool.stopIdle(reason);
    this.reading.stop(reason);
  }

  #withOwn(signals: Signals): AbortSignal[] {
    return [this.#open.signal, ...signals.filter((signal) => !!signal)];
  }

  /** Compiles once for all workers. A failure, such as a dropped connection, is not remembered. */
  #compile(): Promise<WebAssembly.Module> {
    return (this.#module ??= this.#platform.compileWasm().catch((error: unknown) => {
      this.#module = undefined;
      throw error;
    }));
  }
}
