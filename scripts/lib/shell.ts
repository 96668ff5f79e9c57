import path from "node:path";
import { execa, ExecaError } from "execa";
import which from "which";
import { root } from "./paths.ts";

/** Runs a command in the checkout, showing its output. Throws if it fails. */
export const run = execa({ cwd: root, stdio: "inherit", preferLocal: true });

/** Runs a command quietly to ask it something. Failure is an answer, not an error. */
export const ask = execa({ cwd: root, reject: false });

export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((found) => found !== null);
}

/** Makes this process and its children prefer the programs in `folder`. */
export function prependToPath(folder: string): void {
  process.env.PATH = [folder, process.env.PATH].join(path.delimiter);
}

export function announce(step: string): void {
  console.error(`\n==> ${step}`);
}

/** Runs a script, reporting a failure in one line: the failed tool has already explained itself. */
export async function main(script: () => Promise<void>): Promise<void> {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    console.error(`\n${error instanceof ExecaError ? error.shortMessage : error.message}`);
    process.exitCode = 1;
  }
}

/** The entries that the script's arguments name, or all of them if there are no arguments. */
export function chosenFrom<Value>(known: Record<string, Value>, noun: string): [string, Value][] {
  if (process.argv.length <= 2) return Object.entries(known);
  return process.argv.slice(2).map((name) => {
    const value = known[name];
    if (value !== undefined) return [name, value];
    throw new Error(
      `No ${noun} is called "${name}". Choose from ${Object.keys(known).join(", ")}.`,
    );
  });
}
