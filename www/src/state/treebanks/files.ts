import { computed, effect, signal, untracked } from "@preact/signals";
import type { FileReport, InputFile } from "treefold";
import { messageOf } from "../../lib/format.ts";
import { check, reportOn } from "../files/read.ts";
import { undoable } from "../files/undo.tsx";
import { inOrder, type TreebankFile } from "../files/upload.ts";
import { kept } from "../storage/kept.ts";

export interface CheckedFile extends TreebankFile {
  report: FileReport;
  isSample: boolean;
}

/** The user's own and the fetched files. Change them through changes.ts. */
export const uploads = undoable(kept("data.files", []));

/** Whether the sample stands in while there are no uploads. */
export const sampleWanted = undoable(signal(false));
const sample = signal<TreebankFile>();
export const usingSample = computed(
  () => uploads.value.length === 0 && sampleWanted.value && sample.value !== undefined,
);

const inUse = computed(() =>
  usingSample.value && sample.value ? [sample.value] : inOrder(uploads.value),
);
const allChecked = computed(() => inUse.value.every(reportOn));

/** The files in use, once they have all been read. */
export const checkedFiles = computed((): readonly CheckedFile[] => {
  if (!allChecked.value) return [];
  return inUse.value.flatMap((file) => {
    // Reports on other files must not renew this list, which would clear the results.
    const report = untracked(() => reportOn(file));
    return report ? { ...file, report, isSample: file === sample.peek() } : [];
  });
});

/** The ids of the fetched treebanks in use. */
export const sources = computed(() => [
  ...new Set(inOrder(uploads.value).flatMap(({ source }) => source ?? [])),
]);

export const loadProblem = signal<string>();
const loadsInFlight = signal(0);
export const loading = computed(() => loadsInFlight.value > 0);

/** What a study takes of a file. Results are stored under it, so it holds nothing else. */
export function asInput({ name, bytes, role, skip_faulty }: InputFile): InputFile {
  return { name, bytes, role, ...(skip_faulty && { skip_faulty }) };
}

let lastLoad: Promise<unknown> = Promise.resolve();

/** Loads take effect in the order asked for, so a slow sample cannot replace the user's files. */
export function load(task: () => Promise<unknown>): Promise<unknown> {
  loadsInFlight.value += 1;
  loadProblem.value = undefined;
  return (lastLoad = lastLoad
    .then(task)
    .catch((error: unknown) => void (loadProblem.value = messageOf(error)))
    .finally(() => (loadsInFlight.value -= 1)));
}

export async function fetchSample(): Promise<void> {
  if (sample.value) return;
  const response = await fetch(new URL("../../../sample/english.conllu", import.meta.url));
  if (!response.ok) throw new Error(`Could not fetch the sample (status ${response.status}).`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const file = { id: "sample", name: "sample.conllu", bytes };
  await check(file);
  sample.value = file;
}

/** Opens on the files of the last visit, or else on the sample, and reads those of other tabs. */
export function loadFirstFiles(): Promise<unknown> {
  effect(() => {
    const files = inUse.value;
    if (allChecked.value) return;
    untracked(() => void load(() => Promise.all(files.map(check))));
  });
  if (uploads.value.length > 0) return lastLoad;
  sampleWanted.value = true;
  return load(fetchSample);
}
