import type { InputFile } from "treefold";
import { Diagnostics } from "./diagnostics.tsx";
import { check } from "./reports.ts";
import { useAnswer } from "./use-answer.ts";

/** The errors of a treebank in a slot, if it has any, and the choice to skip their sentences. */
export function Faults({ file, onSkip }: { file: InputFile; onSkip: (skip: boolean) => void }) {
  const { answer: report } = useAnswer(() => check(file), [file.name, file.bytes]);
  if (!report?.diagnostics.some(({ severity }) => severity === "error")) return null;
  return <Diagnostics named file={file} report={report} onSkip={onSkip} />;
}
