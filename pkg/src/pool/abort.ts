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

/**
 * Runs `body` with a signal that aborts when any of `parents` does, or when `body` ends: nothing
 * that it started outlives it. Unlike `AbortSignal.any`, it leaves nothing on a long-lived parent.
 */
export async function scoped<Result>(
  parents: readonly AbortSignal[],
  body: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  for (const parent of parents) parent.throwIfAborted();
  const scope = new AbortController();
  const links = parents.map((parent) => onAbort(parent, () => scope.abort(parent.reason)));
  try {
    return await body(scope.signal);
  } finally {
    for (const unlink of links) unlink();
    scope.abort();
  }
}
