import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { root } from "../lib/paths.ts";
import { run } from "../lib/shell.ts";

/** The command line, with a memory: what it has once worked out is never run again. */
export class Program {
  private constructor(
    readonly file: string,
    /** Belongs to this very build, so that no result outlives a change to a parser. */
    readonly cache: string,
  ) {}

  static async open(file: string): Promise<Program> {
    const cache = path.join(root, "target/reproduction", await fingerprint([file]));
    await mkdir(cache, { recursive: true });
    return new Program(file, cache);
  }

  /** Runs a command unless its output is there, and returns the file that holds it. */
  async output(args: string[]): Promise<string> {
    const file = await this.fileFor(args, "out");
    if (existsSync(file)) return file;
    const options = { stdio: ["ignore", "pipe", "inherit"], stripFinalNewline: false } as const;
    const { stdout } = await run(this.file, args, options);
    return this.keep(path.basename(file), stdout);
  }

  async json<Summary>(args: string[]): Promise<Summary> {
    return JSON.parse(await readFile(await this.output([...args, "--json"]), "utf8")) as Summary;
  }

  /** Runs the jobs of a sweep that are not yet done, and returns its result file. */
  async sweep(args: string[]): Promise<string> {
    const file = await this.fileFor(["sweep", ...args], "jsonl");
    await run(this.file, ["sweep", ...args, "--results", file, "--shard", "1/1"]);
    return file;
  }

  /** Writes a file whole or not at all, and returns its path. */
  async keep(name: string, content: string): Promise<string> {
    const file = path.join(this.cache, name);
    await writeFile(`${file}.draft`, content);
    await rename(`${file}.draft`, file);
    return file;
  }

  private async fileFor(args: string[], extension: string): Promise<string> {
    return path.join(this.cache, `${args[0] ?? ""}-${await fingerprint(args)}.${extension}`);
  }
}

/** Arguments that are absolute paths count by their content. */
async function fingerprint(args: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const arg of args)
    hash.update(path.isAbsolute(arg) ? await readFile(arg) : arg).update("\0");
  return hash.digest("hex").slice(0, 16);
}
