import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";

/** The checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

export const sample = path.join(root, "www/sample/english.conllu");

const shared = path.resolve(root, "../shared/treebanks");

/** The folder of Universal Dependencies treebanks that some tests read, if there is one. */
export const treebanks = existsSync(shared) ? shared : undefined;

export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((found) => found !== null);
}

export const findChromium = () => findProgram("chromium", "chromium-browser", "google-chrome");
