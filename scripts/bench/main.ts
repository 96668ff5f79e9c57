// Measures accuracy, speed and memory, prints them beside their targets, and puts the figures alone
// into docs/benchmark.md or docs/efforts.md.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildAll, buildProgram } from "../lib/build.ts";
import { paragraphs, withTables } from "../lib/markdown.ts";
import { fromCaller, root, treebanks } from "../lib/paths.ts";
import { findProgram, main } from "../lib/shell.ts";
import { ensureBrowsers } from "../lib/test-tools.ts";
import { Bench } from "./browser.ts";
import { browserChecks, parserChecks, plainTextChecks } from "./checks.ts";
import { effortChart } from "./efforts/chart.ts";
import { measureEfforts } from "./efforts/measure.ts";
import { effortChecks, effortTables } from "./efforts/report.ts";
import { Measurer } from "./measure.ts";
import { Native } from "./native.ts";
import { measurePage } from "./page.ts";
import { measurePlainText } from "./plain-text.ts";
import { accuracyTable, browserTable, plainTextTables, speedTable } from "./report.ts";
import { measureScaling, Meter } from "./scaling.ts";
import { type Target, TARGETS } from "./targets.ts";

const USAGE = `Usage: npm run bench -- [TREEBANKS_DIR] [--efforts | --parser NAME...] [--write]

TREEBANKS_DIR holds ud-1.2/, ud-2.16/ and pud/. GNU time must be on PATH.
--efforts  measure the efforts and the joint parser, and nothing else
--parser   measure only this parser, and not plain text, the studies or the page
--write    replace the tables in docs/benchmark.md, or in docs/efforts.md with the README's chart`;

await main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      parser: { type: "string", multiple: true },
      efforts: { type: "boolean" },
      write: { type: "boolean" },
    },
  });
  const folder = positionals.map(fromCaller)[0] ?? treebanks;
  const targets = TARGETS.filter(({ parser }) => values.parser?.includes(parser) ?? true);
  if (!folder || !findProgram("time") || targets.length === 0 || (values.write && values.parser)) {
    throw new Error(USAGE);
  }

  await buildAll();
  await ensureBrowsers();
  const native = new Native(await buildProgram(), await mkdtemp(path.join(tmpdir(), "treefold-")));
  const bench = await Bench.open();
  try {
    const measure = values.efforts ? efforts : everythingElse;
    const { page, tables, checks, chart } = await measure(folder, bench, native, targets);
    const machine = `Measured on ${cpus().length} cores of ${cpus()[0]?.model ?? "?"}, in Chromium ${bench.browser.version()}.`;
    console.log(paragraphs(machine, ...tables, "## Targets, in brackets", ...checks));
    if (values.write) {
      const file = path.join(root, "docs", `${page}.md`);
      await writeFile(
        file,
        withTables(await readFile(file, "utf8"), paragraphs(machine, ...tables)),
      );
      if (chart) await writeFile(path.join(root, "docs", `${page}.svg`), chart);
    }
  } finally {
    await bench.browser.close();
    await rm(native.scratch, { recursive: true });
  }
});

/** What goes on one page of the docs, and the same figures beside their targets. */
interface Report {
  page: string;
  tables: string[];
  checks: string[];
  chart?: string;
}

async function efforts(folder: string, bench: Bench, native: Native): Promise<Report> {
  const figures = await measureEfforts(folder, new Meter(native.program, native.scratch), bench);
  const [tables, checks] = [[effortTables(figures)], [effortChecks(figures)]];
  return { page: "efforts", tables, checks, chart: effortChart(figures) };
}

async function everythingElse(
  folder: string,
  bench: Bench,
  native: Native,
  targets: Target[],
): Promise<Report> {
  const measurer = new Measurer(folder, bench, native);
  const parsito = await measurer.parsito();
  const parsers = [];
  for (const target of targets) parsers.push(await measurer.parser(target));
  const tables = [
    ...["## Accuracy", accuracyTable(parsers)],
    ...["## Speed and memory", speedTable(parsers, parsito)],
  ];
  const checks = [parserChecks(parsers, parsito)];
  if (targets.length === TARGETS.length) {
    const meter = new Meter(native.program, native.scratch);
    const plainText = await measurePlainText(folder, meter, bench);
    tables.push("## Plain text", plainTextTables(plainText));
    checks.push(plainTextChecks(plainText));
    const studies = await measurer.studies();
    const page = await measurePage(bench.browser, path.join(folder, "ud-1.2/id-ud-train.conllu"));
    tables.push("## In the browser", browserTable(studies, page));
    tables.push("## Scaling", await measureScaling(meter, folder));
    checks.push(browserChecks(studies, page, parsito));
  }
  return { page: "benchmark", tables, checks };
}
