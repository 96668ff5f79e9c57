import { onAbort } from "./abort.ts";

/** What the pool needs of a worker. */
export interface Member {
  /** False once the worker has crashed or been stopped. */
  readonly alive: boolean;
  /** Tells the worker that it has a task, or that it has none. */
  setBusy(busy: boolean): void;
  /** Ends the worker. Calls in flight reject with `reason`. */
  stop(reason: unknown): void;
}

/** Lends out up to `size` workers, first come first served. Workers start when first needed. */
export class Pool<Worker extends Member> {
  readonly #start: () => Worker;
  readonly #idle: Worker[] = [];
  readonly #waiting = new Set<() => void>();
  #free: number;

  constructor(
    readonly size: number,
    start: () => Worker,
  ) {
    this.#start = start;
    this.#free = size;
  }

  /** Runs `task` with a worker to itself. Wasm cannot be interrupted, so aborting stops the worker. */
  async run<Result>(task: (worker: Worker) => Promise<Result>, signal: AbortSignal) {
    await this.#takeTurn(signal);
    try {
      signal.throwIfAborted();
      return await this.#lend(task, signal);
    } finally {
      this.#passTurn();
    }
  }

  stopIdle(reason: unknown): void {
    for (const worker of this.#idle.splice(0)) worker.stop(reason);
  }

  async #lend<Result>(task: (worker: Worker) => Promise<Result>, signal: AbortSignal) {
    const worker = this.#takeIdle() ?? this.#start();
    const unlisten = onAbort(signal, () => worker.stop(signal.reason));
    worker.setBusy(true);
    try {
      return await task(worker);
    } finally {
      unlisten();
      if (worker.alive) {
        worker.setBusy(false);
        this.#idle.push(worker);
      }
    }
  }

  /** The most recently used comes first, so that workers not needed stay idle and retire. */
  #takeIdle(): Worker | undefined {
    let worker = this.#idle.pop();
    while (worker && !worker.alive) worker = this.#idle.pop();
    return worker;
  }

  async #takeTurn(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.#free > 0) {
      this.#free -= 1;
      return;
    }
    await new Promise<void>((resolve, reject) => {
      const proceed = () => {
        unlisten();
        resolve();
      };
      const unlisten = onAbort(signal, () => {
        unlisten();
        this.#waiting.delete(proceed);
        reject(signal.reason as Error);
      });
      this.#waiting.add(proceed);
    });
  }

  #passTurn(): void {
    const [next] = this.#waiting;
    if (next) {
      this.#waiting.delete(next);
      next();
    } else {
      this.#free += 1;
    }
  }
}
