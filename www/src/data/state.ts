import { computed, effect, signal } from "@preact/signals";
import type { Description, FileReport, InputFile, Role } from "treefold";
import sampleUrl from "../../sample/english.conllu?url";
import { seed } from "../settings.ts";
import { messageOf } from "../ui/format.ts";
import { treefold } from "../workers.ts";
import { assignRoles } from "./roles.ts";

interface ReadFile extends InputFile {
  /** Set once the user has chosen one. */
  role?: Role;
  report: FileReport;
  isSample: boolean;
}

export type LoadedFile = Required<ReadFile>;

const readFiles = signal<readonly ReadFile[]>([]);
export const files = computed(() => assignRoles(readFiles.value));
export const usingSample = computed(() => files.value.some((file) => file.isSample));

/** The files as a study takes them. */
export const inputs = computed(() =>
  files.value.map(({ name, bytes, role }): InputFile => ({ name, bytes, role })),
);

/** How the files divide into training, dev and test data. Missing until they can be used. */
export const division = signal<Description>();
export const divisionProblem = signal<string>();
export const loadProblem = signal<string>();

const loadsInFlight = signal(0);
export const loading = computed(() => loadsInFlight.value > 0);

export const hasErrors = ({ report }: LoadedFile) =>
  report.diagnostics.some(({ severity }) => severity === "error");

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

async function read(name: string, content: Blob, isSample: boolean): Promise<ReadFile> {
  try {
    const bytes = new Uint8Array(await content.arrayBuffer());
    const report = await treefold.check({ name, bytes });
    return { name, bytes, report, isSample };
  } catch (cause) {
    throw new Error(`Could not read ${name}. ${messageOf(cause)}`, { cause });
  }
}

export function loadSample(): Promise<void> {
  return load(async () => {
    const response = await fetch(sampleUrl);
    if (!response.ok) throw new Error(`Could not fetch the sample (status ${response.status}).`);
    readFiles.value = [await read("english.conllu", await response.blob(), true)];
  });
}

/** Adds the user's files. They replace the sample, and any earlier file of the same name. */
export function addFiles(chosen: readonly File[]): void {
  for (const file of chosen) {
    void load(async () => {
      const added = await read(file.name, file, false);
      const kept = readFiles.value.filter(({ name, isSample }) => !isSample && name !== added.name);
      readFiles.value = [...kept, added];
    });
  }
}

export function removeFile(name: string): void {
  readFiles.value = readFiles.value.filter((file) => file.name !== name);
}

export function setRole(name: string, role: Role): void {
  readFiles.value = readFiles.value.map((file) => (file.name === name ? { ...file, role } : file));
}

effect(() => {
  division.value = divisionProblem.value = undefined;
  if (loading.value || files.value.length === 0 || files.value.some(hasErrors)) return undefined;

  let current = true;
  treefold.describe(inputs.value, { seed: seed.value }).then(
    (description) => current && (division.value = description),
    (error: unknown) => current && (divisionProblem.value = messageOf(error)),
  );
  return () => void (current = false);
});
