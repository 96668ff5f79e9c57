import type { ComponentChildren } from "preact";
import type { Exportable } from "treefold";
import { useUnfinishedSuffixes } from "./step.tsx";
import { useAttempt } from "./use-answer.tsx";
import { treefold } from "./workers.ts";

/** Long enough for any browser to have begun reading the file. */
const LINK_LIFETIME_MILLISECONDS = 60_000;

/** Without it, Excel reads a CSV file in the system's legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";

export function download(name: string, content: string | Blob): void {
  const parts = name.endsWith(".csv") ? [BYTE_ORDER_MARK, content] : [content];
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MILLISECONDS);
}

interface DownloadsProps {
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
export function Downloads({ of, table, children }: DownloadsProps) {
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

interface SvgButtonProps {
  /** Tells the page's SVG buttons apart for screen readers. */
  of: string;
  /** Without its extension. */
  file: string;
  svg: () => string;
}

export function SvgButton({ of, file, svg }: SvgButtonProps) {
  return (
    <button
      type="button"
      class="small"
      aria-label={`Download as SVG: ${of}`}
      onClick={() => download(`${file}.svg`, svg())}
    >
      ↓ SVG
    </button>
  );
}
