import type { AnyRun } from "./combined.ts";

interface Props {
  run: AnyRun;
  /** The text of the button that starts the run. */
  action: string;
  result: string;
}

/** Stands where a result will be. */
export function Awaiting({ run, action, result }: Props) {
  const running = run.status.value.state === "running";
  return (
    <p class="awaiting">
      {running ? `Working on ${result}…` : `Press “${action}” to see ${result}.`}
    </p>
  );
}
