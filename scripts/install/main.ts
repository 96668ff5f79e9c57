// Installs Treefold outside the checkout in every supported way, and trains and parses with each.
// Arguments choose among the ways. All but `tarball` install the last commit, not the working tree.
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../lib/paths.ts";
import { announce, chosenFrom, main } from "../lib/shell.ts";
import { checkCommand, checkCrate } from "./cargo.ts";
import { checkPackage, pack } from "./npm.ts";

const repository = pathToFileURL(root).href;

const WAYS: Record<string, (project: string) => Promise<void>> = {
  tarball: async (project) => checkPackage(project, await pack(project)),
  git: (project) => checkPackage(project, `git+${repository}`),
  command: (project) => checkCommand(project, repository),
  crate: (project) => checkCrate(project, repository),
};

await main(async () => {
  for (const [name, check] of chosenFrom(WAYS, "way")) {
    announce(`Installing: ${name}`);
    const project = await mkdtemp(path.join(tmpdir(), "treefold-"));
    try {
      // The examples read the sample.
      await mkdir(path.join(project, "www"));
      await symlink(path.join(root, "www/sample"), path.join(project, "www/sample"));
      await check(project);
    } finally {
      await rm(project, { recursive: true });
    }
  }
  announce("Every installation works");
});
