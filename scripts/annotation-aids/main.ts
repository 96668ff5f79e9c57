// Measures what helps an annotator, and writes the tables of three pages of docs/.
import { existsSync, readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildProgram } from "../lib/build.ts";
import { paragraphs, withTables } from "../lib/markdown.ts";
import { fromCaller, root } from "../lib/paths.ts";
import { announce, main } from "../lib/shell.ts";
import { Program } from "../reproduce/program.ts";
import { compareOrders } from "./order.ts";
import { fillingHalf, learningFromHalf } from "./partial-trees.ts";
import { checkSlips } from "./slips.ts";

const USAGE = `Usage: npm run annotation-aids -- TREEBANKS_DIR [PAGE...] [--dev] [--program TREEFOLD]

TREEBANKS_DIR holds ud-1.2/, ud-2.16/ and pud/.
PAGE        partial-annotation, what-to-annotate or slips. The default is all three
--dev       score on the dev files, and only print the tables
--program   use this build of the command line, and do not make a release build`;

const FRENCH = "ud-2.16/fr_partut";
const ORDERED = [
  FRENCH,
  "ud-2.16/en_partut",
  "ud-2.16/ug_udt",
  "ud-1.2/hu",
  "ud-1.2/ro",
  "ud-1.2/ta",
];

await main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { dev: { type: "boolean" }, program: { type: "string" } },
  });
  const [given, ...chosen] = positionals;
  const folder = given && fromCaller(given);
  if (!folder || !existsSync(folder)) throw new Error(USAGE);
  const treebank = (stem: string) => ({
    name: path.basename(stem),
    train: path.join(folder, `${stem}-ud-train.conllu`),
    scored: path.join(folder, `${stem}-ud-${values.dev ? "dev" : "test"}.conllu`),
  });
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".conllu"))
    .map((name) => path.join(folder, name));

  const pages: Record<string, (program: Program) => Promise<string>> = {
    "partial-annotation": async (program) =>
      paragraphs(
        await learningFromHalf(program, treebank(FRENCH)),
        await fillingHalf(program, treebank(FRENCH)),
      ),
    "what-to-annotate": (program) => compareOrders(program, ORDERED.map(treebank)),
    slips: (program) => checkSlips(program, files),
  };
  if (!chosen.every((name) => name in pages)) throw new Error(USAGE);

  const program = await Program.open(
    values.program ? fromCaller(values.program) : await buildProgram(),
  );
  for (const [name, measure] of Object.entries(pages)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    announce(name);
    const [tables, page] = [await measure(program), path.join(root, `docs/${name}.md`)];
    console.log(tables);
    if (!values.dev) await writeFile(page, withTables(await readFile(page, "utf8"), tables));
  }
});
