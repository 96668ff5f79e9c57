import { status } from "./state.ts";

/** Stands where a result will be. */
export function Awaiting({ result }: { result: string }) {
  const running = status.value.state === "running";
  return (
    <p class="awaiting">
      {running ? `Working on ${result}…` : `Press “Train and compare” to see ${result}.`}
    </p>
  );
}
