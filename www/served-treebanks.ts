// A teacher's folder of treebanks, served with the page: `--treebanks DIR`.
import { copyFile, mkdir, readdir, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { servedPath, type ServedTreebank } from "./src/state/catalogue/offer.ts";
import { groupByStem } from "./src/state/files/names.ts";

const BUILT_PAGE = fileURLToPath(new URL("dist", import.meta.url));
const TREEBANK = /\.conll(u|x|-?(20)?0[69])?(\.gz)?$/i;
const TERMS = /^(licen[cs]e|readme)(\.(txt|md))?$/i;

export interface Folder {
  path: string;
  treebanks: ServedTreebank[];
}

/** Takes `--treebanks DIR` out of a script's arguments, and reads that folder. */
export async function takeTreebanks(args: string[]): Promise<{ folder?: Folder; rest: string[] }> {
  const options = { treebanks: { type: "string" } } as const;
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const [option, another] = tokens.filter((it) => it.kind === "option" && it.name === "treebanks");
  if (option?.kind !== "option") return { rest: args };
  if (!option.value || another) throw new Error("--treebanks takes one folder.");

  // npm runs scripts in the checkout, wherever the user stands.
  const folder = path.resolve(process.env.INIT_CWD ?? "", option.value);
  const found = await stat(folder).catch(() => undefined);
  if (!found?.isDirectory()) throw new Error(`--treebanks: ${folder} is not a folder.`);
  const treebanks = await treebanksIn(folder, "");
  if (treebanks.length === 0) throw new Error(`--treebanks: ${folder} has no .conllu file.`);
  const rest = args.toSpliced(option.index, option.inlineValue ? 1 : 2);
  return { folder: { path: folder, treebanks }, rest };
}

/** The files of one folder that share a name are one treebank. Hidden files are left alone. */
async function treebanksIn(top: string, inner: string): Promise<ServedTreebank[]> {
  const names = (await readdir(path.join(top, inner))).filter((name) => !name.startsWith("."));
  const entries = await Promise.all(
    names.sort().map(async (name) => {
      const place = path.posix.join(inner, name);
      const stats = await stat(path.join(top, place)).catch((cause: unknown) => {
        throw new Error(`--treebanks: ${place} cannot be read. Is it a broken link?`, { cause });
      });
      return { name, place, stats };
    }),
  );
  const matching = (pattern: RegExp) =>
    entries.filter(({ name, stats }) => stats.isFile() && pattern.test(name));

  const treebanks = groupByStem(matching(TREEBANK)).map(({ name, files }) => ({
    name: path.posix.join(inner, name),
    bytes: files.reduce((total, { stats }) => total + stats.size, 0),
    files: files.map(({ place }) => place),
    terms: matching(TERMS).map(({ place }) => place),
  }));
  for (const { place, stats } of entries) {
    if (stats.isDirectory()) treebanks.push(...(await treebanksIn(top, place)));
  }
  return treebanks;
}

/** Copies the treebanks and their terms, and nothing else of the folder, into a built page. */
export async function publishTreebanks(folder: Folder, page = BUILT_PAGE) {
  const output = (file: string) => path.join(page, servedPath(file));
  for (const file of new Set(folder.treebanks.flatMap((it) => [...it.files, ...it.terms]))) {
    await mkdir(path.dirname(output(file)), { recursive: true });
    await copyFile(path.join(folder.path, file), output(file));
  }
  await writeFile(output("index.json"), JSON.stringify(folder.treebanks));
  console.error(`\nThe page offers ${folder.treebanks.map(({ name }) => name).join(", ")}.`);
}
