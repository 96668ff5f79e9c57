import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { runShellExample } from "../support/readme.ts";
import { PARSED } from "../support/data.ts";
import { example } from "../support/examples.ts";

const FOR_OTHER_FRONTS = /^(clap|indicatif|rayon|tempfile|getrandom|tsify|js-sys|web-sys)|wasm/;

/** `cargo install --git`, then the README's commands. */
export async function checkCommand(project: string, repository: string): Promise<void> {
  await execa({ stdio: "inherit" })`cargo install --git ${repository} --root ${project}`;
  await runShellExample(project, path.join(project, "bin"));
}

/** A new program with the crate as a dependency, and the README's example as its source. */
export async function checkCrate(project: string, repository: string): Promise<void> {
  const inProject = execa({ cwd: project, stderr: "inherit" });
  await inProject`cargo init --name user --vcs none`;
  await inProject`cargo add treefold --git ${repository} --no-default-features`;

  const { stdout: crates } = await inProject({ lines: true })`cargo tree --prefix none`;
  assert.deepEqual(
    crates.filter((crate) => FOR_OTHER_FRONTS.test(crate.split(" ")[0] ?? "")),
    [],
  );

  await writeFile(path.join(project, "src/main.rs"), example("README.md", "rust"));
  assert.match((await inProject`cargo run --quiet`).stdout, PARSED);
}
