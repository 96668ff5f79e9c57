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
