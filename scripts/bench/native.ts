import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import type { Scores } from "treefold";
import { parsingRate, type Speed, timed } from "./speed.ts";

/** The command line at the paper's settings, with one model file that each training replaces. */
export class Native {
  readonly #model: string;

  constructor(
    readonly program: string,
    readonly scratch: string,
  ) {
    this.#model = path.join(scratch, "model");
  }

  /** Times the whole command, tagger and model file included. GNU time reads its peak memory. */
  async train(
    file: string,
    options: string[],
    runs: number,
  ): Promise<Omit<Speed, "wordsPerSecond">> {
    const command = [this.program, "train", file, "-o", this.#model, "--paper", "--tags", "gold"];
    const train = () => execa("time", ["-f", "%M", ...command, "--jobs", "1", ...options]);
    const { seconds, result } = await timed(runs, train);
    return { trainingSeconds: seconds, peakMegabytes: (Number(result.stderr) * 1024) / 1e6 };
  }

  async sha256(): Promise<string> {
    return createHash("sha256")
      .update(await readFile(this.#model))
      .digest("hex");
  }

  async parse(file: string, ...options: string[]): Promise<string> {
    return (
      await execa(this.program, ["parse", this.#model, file, ...options], {
        stripFinalNewline: false,
      })
    ).stdout;
  }

  /** With subtypes, as the originals' LAS was measured. */
  async score(test: string): Promise<Scores> {
    const command = ["eval", test, "-", "--keep-subtypes", "--json"];
    return JSON.parse(
      (await execa(this.program, command, { input: await this.parse(test) })).stdout,
    ) as Scores;
  }

  async parsingRate(text: { file: string; words: number }, runs: number): Promise<number> {
    const empty = path.join(this.scratch, "empty");
    await writeFile(empty, "");
    const parse = (file: string) =>
      execa(this.program, ["parse", this.#model, file, "--keep-tags", "--jobs", "1"], {
        stdout: "ignore",
      });
    return parsingRate(parse, { full: text.file, empty, words: text.words }, runs);
  }
}
