import { signal } from "@preact/signals";
import type { FileReport, InputFile } from "treefold";
import { digest } from "../../lib/digest.ts";
import { fileSize, messageOf } from "../../lib/format.ts";
import { treefold } from "../../lib/workers.ts";
import { newId, type Upload } from "./upload.ts";

/** The reader's own limit. It applies here too, so that a larger file never enters the memory. */
const LARGEST_FILE = 200_000_000;

export async function readFile(file: File): Promise<InputFile> {
  if (file.size > LARGEST_FILE) {
    const sizes = `${fileSize(file.size)}, and a file may hold ${LARGEST_FILE / 1e6} MB at most`;
    throw new Error(`${file.name} is too large: it holds ${sizes}. Split it.`);
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    throw new Error(`Could not read ${file.name}. ${messageOf(cause)}`, { cause });
  }
}

/** For a list of files, where each needs an identity. */
export async function readUpload(file: File): Promise<Upload> {
  return { ...(await readFile(file)), id: newId(), modified: file.lastModified };
}

export const textFile = (name: string, text: string): InputFile => ({
  name,
  bytes: new TextEncoder().encode(text),
});

export const asFile = (conllu: string) => textFile("text.conllu", conllu);

/** By name and content, so that a file is read once, however often it is listed or stored. */
const reports = signal<ReadonlyMap<string, FileReport>>(new Map());

const keyOf = ({ name, bytes }: InputFile) => digest({ name, bytes });

/** The report on a file, once `check` has made it. */
export const reportOn = (file: InputFile) => reports.value.get(keyOf(file));

export async function check(file: InputFile): Promise<FileReport> {
  const { name, bytes } = file;
  const known = reports.peek().get(keyOf(file));
  if (known) return known;
  const report = await treefold.check({ name, bytes });
  reports.value = new Map(reports.peek()).set(keyOf(file), report);
  return report;
}
