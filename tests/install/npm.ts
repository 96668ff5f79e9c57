import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { PARSED } from "../support/data.ts";
import { example } from "../support/examples.ts";
import { root } from "../support/paths.ts";
import { checkInBrowser } from "./browser.ts";

const TYPED_USE = `
  import { Treefold } from "treefold";
  import "treefold/dep-tree";
  const summary = await new Treefold().run({ kind: "sweep", files: [], settings: {} });
  summary.points satisfies { uas: number }[];
  // @ts-expect-error A sweep has no model.
  summary.model;
  document.createElement("dep-tree").sentence = { forms: ["a"], tree: { heads: [0] } };`;

/** Packs the checkout into a folder, and returns the tarball's path. */
export async function pack(folder: string): Promise<string> {
  const options = ["--silent", "--pack-destination", folder];
  const { stdout } = await execa({ cwd: root, lines: true })`npm pack ${options}`;
  return path.join(folder, stdout.at(-1) ?? "");
}

/** Installs the package from `source`, and uses it in Node, in TypeScript and in a browser. */
export async function checkPackage(project: string, source: string): Promise<void> {
  const inProject = execa({ cwd: project, preferLocal: true, localDir: root });
  const write = (name: string, text: string) => writeFile(path.join(project, name), text);

  await write("package.json", `{ "type": "module" }`);
  // Since version 12, npm refuses a git URL by default.
  const allowed = source.startsWith("git+") ? ["--allow-git=root"] : [];
  await inProject({ stdio: "inherit" })`npm install --no-audit --no-fund ${allowed} ${source}`;

  for (const document of ["README.md", "docs/javascript.md"]) {
    await write("example.js", example(document, "js"));
    assert.match((await inProject`node example.js`).stdout, PARSED);
  }
  console.error("It works in Node.");

  await write("typed.ts", TYPED_USE);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  await inProject({ stdio: "inherit" })`tsc ${options} typed.ts`;
  console.error("Its types are sound.");

  await checkInBrowser(project);
}
