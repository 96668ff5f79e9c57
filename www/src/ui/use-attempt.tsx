import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "./format.ts";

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
