import type { ComponentChildren } from "preact";
import type { Exports } from "treefold";
import { download, DownloadButton } from "./downloads.tsx";

interface Props {
  /** Begins the files' names. */
  file?: string;
  table: Exports["tables"][number] | undefined;
  children?: ComponentChildren;
}

export const tableOf = ({ tables }: Pick<Exports, "tables">, name: string) =>
  tables.find((table) => table.name === name);

export const saveJson = (name: string, value: unknown) =>
  download(`${name}.json`, `${JSON.stringify(value, undefined, 2)}\n`);

/** A table that came with its CSV and LaTeX. */
export function TableDownloads({ file = "ensemble", table, children }: Props) {
  const save = (extension: string, text: string) =>
    download(`${file}-${table?.name ?? ""}.${extension}`, text);
  return (
    <div class="controls downloads" role="group" aria-label={`Download ${table?.name ?? file}`}>
      {table && <DownloadButton text="CSV" onClick={() => save("csv", table.csv)} />}
      {table && <DownloadButton text="LaTeX" onClick={() => save("tex", table.latex)} />}
      {children}
    </div>
  );
}
