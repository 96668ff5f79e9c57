import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "./format.ts";
import { Problem } from "./step.tsx";

export interface Answer<Value> {
  /** The latest answer. It is for earlier inputs while `pending`. */
  value?: Value;
  /** Why the present inputs have no answer. */
  problem?: string;
  pending: boolean;
}

/**
 * Asks again whenever `inputs` change. Aborting a call would end its worker, so one question is out
 * at a time, and a slider that is dragged skips the values that it has already left.
 */
export function useAnswer<Value>(
  ask: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Answer<Value> {
  const question = useMemo(() => ask, inputs);
  const [latest, setLatest] = useState<{ question?: unknown; value?: Value; problem?: string }>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    queue.current = queue.current
      .then(async () => {
        if (wanted) setLatest({ question, value: await question() });
      })
      .catch((error: unknown) => setLatest({ question, problem: messageOf(error) }));
    return () => void (wanted = false);
  }, [question]);
  const pending = latest.question !== question;
  return { value: latest.value, problem: pending ? undefined : latest.problem, pending };
}

/** Stands where an answer will be. */
export function Pending({ problem, waiting }: { problem?: string; waiting: string }) {
  return problem ? <Problem>{problem}</Problem> : <p class="awaiting">{waiting}</p>;
}

/** A way to start a task that may fail, and the message to show if the last one did. */
export function useAttempt(): [(task: () => Promise<unknown>) => void, ComponentChildren] {
  const [message, setMessage] = useState<string>();
  function attempt(task: () => Promise<unknown>): void {
    setMessage(undefined);
    task().catch((error: unknown) => setMessage(messageOf(error)));
  }
  const problem = message && <Problem>{message}</Problem>;
  return [attempt, problem];
}
