import type { FileReport, InputFile } from "treefold";
import { treefold } from "../workers.ts";
import { Diagnostics } from "./diagnostics.tsx";
import { useAnswer } from "./use-answer.ts";

/** So that coming back to a view does not read its files again. */
const reports = new WeakMap<Uint8Array, FileReport>();

async function reportOn(file: InputFile): Promise<FileReport> {
  const report = reports.get(file.bytes) ?? (await treefold.check(file));
  reports.set(file.bytes, report);
  return report;
}

/** The errors of a treebank in a slot, if it has any, and the choice to skip their sentences. */
export function Faults({
  file,
  onChange,
}: {
  file: InputFile;
  onChange: (file: InputFile) => void;
}) {
  const { answer: report } = useAnswer(() => reportOn(file), [file.bytes]);
  if (!report?.diagnostics.some(({ severity }) => severity === "error")) return null;
  const skip = (skip_faulty: boolean) => onChange({ ...file, skip_faulty });
  return <Diagnostics named file={file} report={report} onSkip={skip} />;
}
