import { batch, computed, signal } from "@preact/signals";
import type { FileReport, InputFile, Role } from "treefold";
import { byName, withFiles } from "../files/names.ts";
import { readFile } from "../files/read.ts";
import { kept } from "../storage/kept.ts";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";

export interface CheckedFile extends InputFile {
  /** Set once the user has chosen one. */
  role?: Role;
  /** The id of the treebank that it was fetched as part of. */
  source?: string;
  report: FileReport;
  isSample: boolean;
}

const uploads = kept("data.files", []);
const checked = signal<readonly CheckedFile[]>([]);
export const checkedFiles = computed(() => checked.value);
export const usingSample = computed(() => checked.value.some((file) => file.isSample));

/** The ids of the fetched treebanks in use. */
export const sources = computed(() => [
  ...new Set(uploads.value.flatMap(({ source }) => source ?? [])),
]);

export const loadProblem = signal<string>();
const loadsInFlight = signal(0);
export const loading = computed(() => loadsInFlight.value > 0);

export function asInput({ name, bytes, role, skip_faulty }: InputFile): InputFile {
  return { name, bytes, role, ...(skip_faulty && { skip_faulty }) };
}

function store(files: readonly CheckedFile[]): void {
  const own = files.filter(({ isSample }) => !isSample);
  uploads.value = own.map((file) => ({ ...asInput(file), source: file.source }));
}

function setFiles(files: readonly CheckedFile[]): void {
  batch(() => {
    checked.value = files;
    store(files);
  });
}

let lastLoad = Promise.resolve();

/** Loads take effect in the order asked for, so a slow sample cannot replace the user's files. */
function load(task: () => Promise<void>): Promise<void> {
  loadsInFlight.value += 1;
  loadProblem.value = undefined;
  return (lastLoad = lastLoad
    .then(task)
    .catch((error: unknown) => void (loadProblem.value = messageOf(error)))
    .finally(() => (loadsInFlight.value -= 1)));
}

async function check(file: InputFile, isSample = false): Promise<CheckedFile> {
  return { ...file, report: await treefold.check(file), isSample };
}

export function loadSample(): Promise<void> {
  return load(async () => {
    const response = await fetch(new URL("../../sample/english.conllu", import.meta.url));
    if (!response.ok) throw new Error(`Could not fetch the sample (status ${response.status}).`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    setFiles([await check({ name: "sample.conllu", bytes }, true)]);
  });
}

/** Opens on the files of the last visit, or else on the sample. */
export function loadFirstFiles(): Promise<void> {
  if (uploads.value.length === 0) return loadSample();
  return load(async () => {
    checked.value = await Promise.all(uploads.value.map((file) => check(file)));
  });
}

/** Reads and checks files. One that cannot be read is reported, and does not hold up the others. */
async function checkAll(files: readonly File[]): Promise<CheckedFile[]> {
  const read: CheckedFile[] = [];
  for (const file of files) {
    try {
      read.push(await check(await readFile(file)));
    } catch (error) {
      loadProblem.value = [loadProblem.value, messageOf(error)].filter(Boolean).join("\n");
    }
  }
  return read;
}

/** Files of one role are joined in name order, as the parts of a training file must be. */
async function put(added: readonly CheckedFile[], keepOthers: boolean): Promise<void> {
  if (added.length === 0) return;
  const others = keepOthers && !usingSample.value ? checked.value : [];
  const files = withFiles(others, added).sort(byName);
  // Storing and using large files each take a while, so each gets a task of its own.
  store(files);
  await new Promise((resolve) => setTimeout(resolve));
  checked.value = files;
}

/** Adds the user's files. They replace the sample, and any earlier file of the same name. */
export function addFiles(chosen: readonly File[]): void {
  void load(async () => put(await checkAll(chosen), true));
}

/** Takes all of some fetched files or none, each with the id of its treebank. */
export function addFetched(files: readonly File[], ids: readonly string[], keepOthers: boolean) {
  return load(async () => {
    const added = (await checkAll(files)).map((file, index) => ({ ...file, source: ids[index] }));
    if (added.length === files.length) await put(added, keepOthers);
  });
}

export function removeFile(name: string): void {
  setFiles(checked.value.filter((file) => file.name !== name));
}

export function changeFile(name: string, changes: Pick<InputFile, "role" | "skip_faulty">): void {
  setFiles(checked.value.map((file) => (file.name === name ? { ...file, ...changes } : file)));
}
