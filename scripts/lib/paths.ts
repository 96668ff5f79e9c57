import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Installed tools live outside the checkout, so that every clone reuses them. */
export const toolCache = path.join(
  setting("XDG_CACHE_HOME") ?? path.join(homedir(), ".cache"),
  "treefold",
);

export const sample = path.join(root, "www/sample/english.conllu");

/** The folder of Universal Dependencies treebanks that some tests read, if there is one. */
export const treebanks = findTreebanks();

function findTreebanks(): string | undefined {
  const folder = path.resolve(root, "../shared/treebanks");
  return existsSync(folder) ? folder : undefined;
}

function setting(name: string): string | undefined {
  const value = process.env[name];
  return value === "" ? undefined : value;
}

/** npm runs scripts in the checkout, wherever the user stands. */
export function fromCaller(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? "", file);
}
