import { signal } from "@preact/signals";
import type { FileReport, InputFile } from "treefold";
import { digest } from "../storage/digest.ts";
import { treefold } from "../workers.ts";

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
