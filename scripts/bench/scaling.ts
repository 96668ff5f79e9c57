import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { type Cell, paragraphs, table } from "../lib/markdown.ts";
import { longSentence, repeatedWord } from "./long-sentences.ts";
import { timed } from "./speed.ts";

const TIMES = 10;
const LONG = 1_500;
const SINGLE_PARSERS = ["first-order", "second-order", "third-order", "greedy", "beam", "neural"];

export interface Cost {
  seconds: number;
  megabytes: number;
}

const cell = ({ seconds, megabytes }: Cost) => `${seconds.toFixed(2)} (${megabytes.toFixed(0)})`;

/** Runs whole commands once each, on files in a scratch folder. */
export class Meter {
  constructor(
    readonly program: string,
    readonly scratch: string,
  ) {}

  async file(name: string, text: string): Promise<string> {
    const file = path.join(this.scratch, name);
    await writeFile(file, text);
    return file;
  }

  /** GNU time prints the peak memory, after any warnings of the command. */
  async run(...command: string[]): Promise<Cost> {
    const { seconds, result } = await timed(1, () =>
      execa("time", ["-f", "%M", this.program, ...command], { stdout: "ignore" }),
    );
    return { seconds, megabytes: (Number(result.stderr.split("\n").at(-1)) * 1024) / 1e6 };
  }

  /** Replaces the model that `parse` uses. */
  train(file: string, parser: string, ...options: string[]): Promise<Cost> {
    const settings = ["--parser", parser, "--paper", "--tags", "gold", "--jobs", "1"];
    return this.run("train", file, "-o", this.#model, ...settings, ...options);
  }

  parse(file: string): Promise<Cost> {
    return this.run("parse", this.#model, file, "--jobs", "1");
  }

  get #model(): string {
    return path.join(this.scratch, "scaling.model");
  }
}

async function bySize(meter: Meter, text: string): Promise<string> {
  const once = await meter.file("once.conllu", text);
  const often = await meter.file("often.conllu", text.repeat(TIMES));
  const jobs: Record<string, (file: string) => Promise<Cost>> = {
    Reading: (file) => meter.run("check", file),
    "Training TnT and tagging, in ten folds": (file) =>
      meter.run("jackknife", file, "--tags", "folds:10"),
    "Training first-order": (file) => meter.train(file, "first-order"),
    "Training greedy": (file) => meter.train(file, "greedy"),
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) {
    rows.push([name, cell(await job(once)), cell(await job(often))]);
  }
  return table(["Job", "Once", `${TIMES} copies`], rows);
}

async function byLength(meter: Meter, text: string): Promise<string> {
  const sentence = longSentence(text, LONG);
  const plain = await meter.file("plain.conllu", text);
  const extended = await meter.file("extended.conllu", text + sentence);
  const long = await meter.file("long.conllu", sentence);
  const repeated = await meter.file("repeated.conllu", repeatedWord(LONG));
  const parsing = async () => [cell(await meter.parse(long)), cell(await meter.parse(repeated))];
  const rows: Cell[][] = [];
  for (const parser of SINGLE_PARSERS) {
    const withIt = await meter.train(extended, parser);
    const without = await meter.train(plain, parser);
    rows.push([`\`${parser}\``, ...(await parsing()), cell(without), cell(withIt)]);
  }
  await meter.train(plain, "ensemble");
  rows.push(["The default", ...(await parsing())]);
  const parsed = ["Parsing real words", "Parsing one word repeated"];
  return table(["Parser", ...parsed, "Training without it", "Training with it"], rows);
}

/** Tables of how the command line's time and peak memory grow with the job. */
export async function measureScaling(meter: Meter, treebanksFolder: string): Promise<string> {
  const training = (language: string) =>
    readFile(path.join(treebanksFolder, `ud-1.2/${language}-ud-train.conllu`), "utf8");
  const sizes = await bySize(meter, await training("id"));
  const lengths = await byLength(meter, await training("ta"));
  const words = LONG.toLocaleString("en");
  return paragraphs(
    "Seconds, and peak MB in brackets, on the Indonesian training file:",
    sizes,
    `The same for one sentence of ${words} words, with models of Tamil:`,
    lengths,
  );
}
