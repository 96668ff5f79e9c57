// Installs Treefold outside the checkout in every supported way, and trains and parses with each.
// All but `tarball` install the last commit, not the working tree.
import { mkdir, symlink } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../support/paths.ts";
import { scratchFolder } from "../support/program.ts";
import { checkCommand, checkCrate } from "./cargo.ts";
import { checkPackage, pack } from "./npm.ts";

const repository = pathToFileURL(root).href;

const WAYS: Record<string, (project: string) => Promise<void>> = {
  tarball: async (project) => checkPackage(project, await pack(project)),
  git: (project) => checkPackage(project, `git+${repository}`),
  command: (project) => checkCommand(project, repository),
  crate: (project) => checkCrate(project, repository),
};

for (const [name, check] of Object.entries(WAYS)) {
  test(name, async (context) => {
    const project = await scratchFolder(context);
    // The examples read the sample.
    await mkdir(path.join(project, "www"));
    await symlink(path.join(root, "www/sample"), path.join(project, "www/sample"));
    await check(project);
  });
}
