/** Long enough for any browser to have begun reading the file. */
const LINK_LIFETIME_MILLISECONDS = 60_000;

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MILLISECONDS);
}
