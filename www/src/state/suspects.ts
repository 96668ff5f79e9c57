// What the user has made of the audit's suspects. It outlasts the audit, and any rerun of it.
import { digest } from "../lib/digest.ts";
import { kept } from "./storage/kept.ts";

export const dismissed = kept("audit.dismissed", new Map());
export const suspectInView = kept("audit.place", undefined);

/** Names an arc by what the treebank says, wherever its sentence stands and whatever is proposed. */
export const suspectKey = (forms: readonly string[], word: number, head: number, label: string) =>
  digest([forms, word, head, label]);

export function dismiss(key: string): void {
  dismissed.value = new Map(dismissed.value).set(key, Date.now());
}

export function restore(key: string): void {
  dismissed.value = new Map([...dismissed.value].filter(([other]) => other !== key));
}
