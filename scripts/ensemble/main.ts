// Measures the ensemble on every treebank that has a training file, and writes the tables of
// docs/ensemble-results.md.
import { existsSync, readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import type { EnsembleReport, Scores } from "treefold";
import { buildProgram } from "../lib/build.ts";
import { withTables } from "../lib/markdown.ts";
import { fromCaller, root } from "../lib/paths.ts";
import { announce, main } from "../lib/shell.ts";
import { Program } from "../reproduce/program.ts";
import { auditPlantedHeads } from "./planting.ts";
import { checks, report, type Results } from "./report.ts";

const USAGE = `Usage: npm run ensemble -- TREEBANKS_DIR OUTPUTS_DIR [--program TREEFOLD]

TREEBANKS_DIR holds ud-1.2/ and ud-2.16/. OUTPUTS_DIR holds outside parsers' parses of Hungarian,
as hu-dev.PARSER.conllu and hu-test.PARSER.conllu.
--program   use this build of the command line, and do not make a release build`;

const TRAIN = "-ud-train.conllu";

await main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { program: { type: "string" } },
  });
  const [treebanks, outputs] = positionals.map(fromCaller).filter(existsSync);
  if (!treebanks || !outputs || positionals.length > 2) throw new Error(USAGE);
  const program = await Program.open(
    values.program ? fromCaller(values.program) : await buildProgram(),
  );
  const file = (release: string, name: string, role: string) =>
    path.join(treebanks, release, `${name}-ud-${role}.conllu`);

  const rows: Results["treebanks"] = [];
  for (const release of ["ud-1.2", "ud-2.16"]) {
    const trains = readdirSync(path.join(treebanks, release)).filter((name) =>
      name.endsWith(TRAIN),
    );
    for (const name of trains.sort().map((train) => train.slice(0, -TRAIN.length))) {
      announce(name);
      const held = ["dev", "test"].flatMap((role) => [`--${role}`, file(release, name, role)]);
      const model = path.join(program.cache, `${name}.model`);
      // In one argument, since the cache would read a path that stood alone.
      const command = ["ensemble", file(release, name, "train"), ...held, `--output=${model}`];
      const report = await program.json<EnsembleReport>(command);
      const test = file(release, name, "test");
      const parsed = await program.output(["parse", model, test]);
      const withSubtypes = await program.json<Scores>(["eval", test, parsed, "--keep-subtypes"]);
      rows.push({ name, report, withSubtypes });
    }
  }

  announce("Outside parsers, and the audit");
  const parses = (role: string) =>
    readdirSync(outputs)
      .filter((name) => name.startsWith(`hu-${role}.`))
      .sort()
      .map((name) => path.join(outputs, name));
  const outside = await program.json<EnsembleReport>([
    ...["combine", "--gold", file("ud-1.2", "hu", "dev"), "--test", file("ud-1.2", "hu", "test")],
    ...["--fit", ...parses("dev"), "--apply", ...parses("test")],
  ]);
  const audit = await auditPlantedHeads(program, file("ud-1.2", "hu", "train"));

  const results = { treebanks: rows, outside: { name: "hu, outside", report: outside }, audit };
  console.log(checks(results));
  const page = path.join(root, "docs/ensemble-results.md");
  await writeFile(page, withTables(await readFile(page, "utf8"), report(results)));
  announce(`Wrote ${page}`);
});
