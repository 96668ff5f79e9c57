import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { example } from "./examples.ts";
import { sampleSentences } from "./data.ts";

/** Runs the README's commands in `folder`, with a `treefold` that is already in `programs`. */
export async function runShellExample(folder: string, programs: string): Promise<void> {
  await writeFile(path.join(folder, "my-train.conllu"), sampleSentences(0, 30));
  await writeFile(path.join(folder, "my-test.conllu"), sampleSentences(30, 40));
  const script = example("README.md", "sh", "treefold train").replace(/^cargo install .*/m, "");
  const env = { PATH: [programs, process.env.PATH].join(path.delimiter) };
  const { stdout } = await execa({ cwd: folder, env })`sh -ec ${script}`;
  assert.match(stdout, /UAS\s+\d+/);
}
