import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./format.ts";

export interface Answer<Value> {
  value?: Value;
  problem?: string;
}

/**
 * Asks again whenever `inputs` change, and keeps the last answer until the next is in. One question
 * is out at a time, so a slider that is dragged skips the values that it has already left.
 */
export function useAnswer<Value>(
  ask: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    queue.current = queue.current
      .then(async () => {
        if (wanted) setAnswer({ value: await ask() });
      })
      .catch((error: unknown) => setAnswer({ problem: messageOf(error) }));
    return () => void (wanted = false);
  }, inputs);
  return answer;
}

/** Stands where a step-through will be. */
export function Pending({ problem, waiting }: { problem?: string; waiting: string }) {
  return problem ? (
    <p class="problem" role="alert">
      {problem}
    </p>
  ) : (
    <p class="awaiting">{waiting}</p>
  );
}

/** A way to start a task that may fail, and the message to show if the last one did. */
export function useAttempt(): [(task: () => Promise<void>) => void, ComponentChildren] {
  const [message, setMessage] = useState<string>();
  function attempt(task: () => Promise<void>): void {
    setMessage(undefined);
    task().catch((error: unknown) => setMessage(messageOf(error)));
  }
  const problem = message && (
    <p class="problem" role="alert">
      {message}
    </p>
  );
  return [attempt, problem];
}
