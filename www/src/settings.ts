import { signal } from "@preact/signals";

/** With the files, these decide every result. */
export const seed = signal(1);
export const runsPerSetting = signal(3);
