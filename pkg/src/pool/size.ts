import type { Device } from "../platform/platform.ts";

/** Each worker holds its own copy of the data and a model, so memory limits how many pay off. */
const MOST_WORKERS = 8;

/** For a phone that does not tell its memory. */
const HANDHELD_GIGABYTES = 4;

/** One worker for each core and gigabyte. A phone ends a tab that takes half of its memory. */
export function defaultWorkers({ cores, gigabytes, isHandheld }: Device): number {
  const usable = isHandheld ? (gigabytes ?? HANDHELD_GIGABYTES) / 2 : (gigabytes ?? Infinity);
  return Math.max(1, Math.min(cores, Math.round(usable), MOST_WORKERS));
}
