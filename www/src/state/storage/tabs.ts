// The tabs of one folder share a database, and tell each other what they do to it.
import { signal } from "@preact/signals";
import { DATABASE, type Kept } from "./schema.ts";

type Message =
  | { kind: "opened" | "present" | "cleared" }
  | { kind: "saved"; keys: (keyof Kept)[] }
  | { kind: "annotated"; project: string };

const channel = new BroadcastChannel(DATABASE);

export const tellTabs = (message: Message) => channel.postMessage(message);

export function onMessage(listener: (message: Message) => void): void {
  channel.addEventListener("message", ({ data }: MessageEvent<Message>) => listener(data));
}

/** Whether another tab may have written since this one started. */
export const othersSeen = signal(false);

onMessage(({ kind }) => {
  othersSeen.value = true;
  if (kind === "opened") tellTabs({ kind: "present" });
});
tellTabs({ kind: "opened" });

let runs = 0;

export const isRunning = () => runs > 0;

/** While `work` lasts, this tab does not take over another's changes to the files, which would stop it. */
export async function deferringOtherTabs<Result>(work: () => Promise<Result>): Promise<Result> {
  runs += 1;
  try {
    return await work();
  } finally {
    runs -= 1;
  }
}
