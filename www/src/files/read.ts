import type { InputFile } from "treefold";
import { messageOf } from "../ui/format.ts";
import { fileSize } from "./size.ts";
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
