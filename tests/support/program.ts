import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestContext } from "node:test";
import { execa } from "execa";
import { root } from "./paths.ts";

/**
 * Builds the command line, and returns its path. It is the build of `cargo test`: without
 * `--examples`, dependencies would have other features, and everything would compile again.
 */
export async function debugProgram(): Promise<string> {
  await execa({ cwd: root })`cargo build --quiet --target-dir target --bin treefold --examples`;
  return path.join(root, "target/debug/treefold");
}

/** An empty folder that lasts as long as the test. */
export async function scratchFolder(context: TestContext): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "treefold-"));
  context.after(() => rm(folder, { recursive: true }));
  return folder;
}
