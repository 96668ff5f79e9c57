import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { execa } from "execa";
import { root } from "../../scripts/lib/paths.ts";

const TYPED_USE = `
  import { Treefold } from "treefold";
  import "treefold/dep-tree";
  const summary = await new Treefold().run({ kind: "sweep", files: [], settings: {} });
  summary.points satisfies { uas: number }[];
  // @ts-expect-error A sweep has no model.
  summary.model;
  document.createElement("dep-tree").sentence = { forms: ["a"], tree: { heads: [0] } };`;

test("the packed package runs the manual's example and has sound types", async (context) => {
  const project = await mkdtemp(path.join(tmpdir(), "treefold-"));
  context.after(() => rm(project, { recursive: true }));
  const inProject = execa({ cwd: project, preferLocal: true, localDir: root });

  await writeFile(path.join(project, "package.json"), `{ "type": "module" }`);
  const { stdout: tarball } = await inProject`npm pack --silent ${root}`;
  await inProject`npm install --offline ${`./${tarball}`}`;

  const manual = await readFile(path.join(root, "docs/javascript.md"), "utf8");
  await writeFile(path.join(project, "example.js"), /```js\n(.*?)```/s.exec(manual)?.[1] ?? "");
  await mkdir(path.join(project, "www"));
  await symlink(path.join(root, "www/sample"), path.join(project, "www/sample"));
  const { stdout } = await inProject`node example.js`;
  assert.match(stdout, /\t0\troot\t/);

  await writeFile(path.join(project, "typed.ts"), TYPED_USE);
  await inProject`tsc --noEmit --strict --module nodenext --target es2022 typed.ts`;
});
