import { computed, signal } from "@preact/signals";
import type { FileReport, InputFile, Role } from "treefold";
import sampleUrl from "../../sample/english.conllu?url";
import { withFiles } from "../files/names.ts";
import { readFile } from "../files/read.ts";
import { kept } from "../storage/kept.ts";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";

export interface CheckedFile extends InputFile {
  /** Set once the user has chosen one. */
  role?: Role;
  report: FileReport;
  isSample: boolean;
}

const uploads = kept("data.files", []);
const checked = signal<readonly CheckedFile[]>([]);
export const checkedFiles = computed(() => checked.value);
export const usingSample = computed(() => checked.value.some((file) => file.isSample));

export const loadProblem = signal<string>();
const loadsInFlight = signal(0);
export const loading = computed(() => loadsInFlight.value > 0);

export const asInput = ({ name, bytes, role }: InputFile): InputFile => ({ name, bytes, role });

function setFiles(files: readonly CheckedFile[]): void {
  checked.value = files;
  uploads.value = files.filter(({ isSample }) => !isSample).map(asInput);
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
    const response = await fetch(sampleUrl);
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

/** Adds the user's files. They replace the sample, and any earlier file of the same name. */
export function addFiles(chosen: readonly File[]): void {
  for (const file of chosen) {
    void load(async () => {
      const added = await check(await readFile(file));
      setFiles(withFiles(usingSample.value ? [] : checked.value, [added]));
    });
  }
}

export function removeFile(name: string): void {
  setFiles(checked.value.filter((file) => file.name !== name));
}

export function setRole(name: string, role: Role): void {
  setFiles(checked.value.map((file) => (file.name === name ? { ...file, role } : file)));
}
