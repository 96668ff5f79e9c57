const callbacksOf = new WeakMap<EventTarget, Set<() => void>>();

function notify(this: AbortSignal): void {
  for (const callback of callbacksOf.get(this) ?? []) callback();
}

/**
 * Calls back when `signal` aborts, and returns a function that stops listening. All callbacks share
 * one listener, because Node prints a warning when a signal has more than ten.
 */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const callbacks = callbacksOf.get(signal) ?? new Set();
  callbacksOf.set(signal, callbacks.add(callback));
  signal.addEventListener("abort", notify);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}

/** A signal that aborts when any of its parents does, or when it is closed. */
export interface Scope {
  signal: AbortSignal;
  close: () => void;
}

/** Unlike `AbortSignal.any`, it leaves nothing on a long-lived parent once it has aborted. */
export function openScope(parents: readonly AbortSignal[]): Scope {
  for (const parent of parents) parent.throwIfAborted();
  const scope = new AbortController();
  const links = parents.map((parent) => onAbort(parent, () => end(parent.reason)));
  function end(reason?: unknown): void {
    for (const unlink of links.splice(0)) unlink();
    scope.abort(reason);
  }
  return { signal: scope.signal, close: () => end() };
}

/** Runs `body` in a scope that closes when it ends: nothing that it started outlives it. */
export async function scoped<Result>(
  parents: readonly AbortSignal[],
  body: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { signal, close } = openScope(parents);
  try {
    return await body(signal);
  } finally {
    close();
  }
}

/** Stops waiting for `promise` as soon as `signal` aborts. */
export function abortable<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason as Error);
    if (signal.aborted) stop();
    promise.then(resolve, reject).finally(onAbort(signal, stop));
  });
}
