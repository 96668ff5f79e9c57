import type { InputFile } from "treefold";
import { messageOf } from "../ui/format.ts";

export async function readFile(file: File): Promise<InputFile> {
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    throw new Error(`Could not read ${file.name}. ${messageOf(cause)}`, { cause });
  }
}

export const textFile = (name: string, text: string): InputFile => ({
  name,
  bytes: new TextEncoder().encode(text),
});
