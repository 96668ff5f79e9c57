// Reruns Agić and Schluter (2017), and writes docs/reproduction.md:
// `npm run reproduce -- TREEBANKS_DIR [--smoke] [--program TREEFOLD]`.
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildProgram } from "../lib/build.ts";
import { fromCaller, root } from "../lib/paths.ts";
import { announce, main } from "../lib/shell.ts";
import { runExperiments } from "./experiments.ts";
import { FULL_PLAN, SMOKE_PLAN } from "./plan.ts";
import { Program } from "./program.ts";
import { report } from "./report.ts";

const USAGE = `Usage: npm run reproduce -- TREEBANKS_DIR [--smoke] [--program TREEFOLD]

TREEBANKS_DIR holds ud-1.2/, ud-2.16/ and pud/.
--smoke     try the machinery on a tiny grid, and leave docs/ alone
--program   use this build of the command line, and do not make a release build`;

await main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { smoke: { type: "boolean" }, program: { type: "string" } },
  });
  const [folder, ...rest] = positionals.map(fromCaller);
  if (folder === undefined || rest.length > 0) throw new Error(USAGE);
  if (!existsSync(folder)) throw new Error(`${folder} does not exist.\n\n${USAGE}`);

  const program = await Program.open(
    values.program ? fromCaller(values.program) : await buildProgram(),
  );
  const plan = values.smoke ? SMOKE_PLAN : FULL_PLAN;
  const start = performance.now();
  const results = await runExperiments(program, folder, plan);

  const output = path.join(
    values.smoke ? program.cache : path.join(root, "docs"),
    "reproduction.md",
  );
  await writeFile(output, report(results, plan));
  announce(`Wrote ${output}, after ${Math.round((performance.now() - start) / 1000)} s`);
});
