import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "./format.ts";

interface Outcome<Answer> {
  answer?: Answer;
  problem?: string;
}

/** Asks a worker whenever `inputs` change. An answer never outlives the inputs that it is for. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer> | undefined,
  inputs: readonly unknown[],
): Outcome<Answer> {
  const question = useMemo(() => ask, inputs);
  const [latest, setLatest] = useState<Outcome<Answer> & { question?: unknown }>({});
  useEffect(() => {
    let current = true;
    question()?.then(
      (answer) => current && setLatest({ question, answer }),
      (error: unknown) => current && setLatest({ question, problem: messageOf(error) }),
    );
    return () => void (current = false);
  }, [question]);
  return latest.question === question ? latest : {};
}
