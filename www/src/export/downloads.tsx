import type { ComponentChildren } from "preact";
import type { Exportable } from "treefold";
import { useUnfinishedSuffixes } from "../ui/unfinished.ts";
import { useAttempt } from "../ui/use-attempt.tsx";
import { treefold } from "../workers.ts";
import { download } from "./download.ts";

interface Props {
  of: Exportable;
  /** The name of the table that the CSV and LaTeX files hold. */
  table: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

const FORMATS = [
  ["csv", "CSV", "csv"],
  ["latex", "LaTeX", "tex"],
] as const;

/** One table as CSV or LaTeX, and the whole summary as JSON. */
export function Downloads({ of, table, children }: Props) {
  const [attempt, problem] = useAttempt();
  const { ofFile } = useUnfinishedSuffixes();

  async function saveTable(format: "csv" | "latex", extension: string): Promise<void> {
    const { tables } = await treefold.exportSummary(of);
    const found = tables.find(({ name }) => name === table);
    if (!found) throw new Error("This table has no rows yet.");
    download(`${of.kind}-${table}${ofFile}.${extension}`, found[format]);
  }

  async function saveJson(): Promise<void> {
    download(`${of.kind}${ofFile}.json`, (await treefold.exportSummary(of)).json);
  }

  return (
    <div class="controls downloads" role="group" aria-label={`Download ${table}`}>
      {FORMATS.map(([format, text, extension]) => (
        <DownloadButton
          key={format}
          text={text}
          onClick={() => attempt(() => saveTable(format, extension))}
        />
      ))}
      <DownloadButton text="JSON" onClick={() => attempt(saveJson)} />
      {children}
      {problem}
    </div>
  );
}

export function DownloadButton({ text, onClick }: { text: string; onClick: () => void }) {
  return (
    <button type="button" class="small" onClick={onClick}>
      <span aria-hidden="true">↓</span> {text}
    </button>
  );
}
