// From plain text to trees: accuracy by the official scorer, and what the text stages cost.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { announce } from "../lib/shell.ts";
import { ensureUdTools } from "../lib/test-tools.ts";
import type { Bench } from "./browser.ts";
import type { ParsingTimes } from "./in-page.ts";
import type { StageTimes } from "./in-worker.ts";
import type { Cost, Meter } from "./scaling.ts";
import { type PeerStages, timeUdpipeStages } from "./udpipe.ts";

const TREEBANKS = ["en_partut", "fr_partut", "it_partut", "ug_udt", "cs_cltt"];
/** Of French ParTUT's training text, which make about 100,000 words. */
const COPIES = 4;
export const REPEATS = 100_000;

/** F1 from plain text, and LAS on gold words. */
export interface TextScores {
  treebank: string;
  words: number;
  sentences: number;
  lemmas: number;
  las: number;
  lasOnGoldWords: number;
}

export interface TextFigures {
  scores: TextScores[];
  mean: TextScores;
  chinese: TextScores;
  training: StageTimes;
  udpipe: PeerStages;
  parsing: ParsingTimes;
  /** The command line, on a text, on ten times as much, and on one word over and over. */
  streaming: { words: number; once: Cost; tenTimes: Cost; repeated: Cost };
}

const textOf = (conllu: string) => (conllu.match(/(?<=^# text = ).*/gm) ?? []).join(" ");

export async function measurePlainText(
  folder: string,
  meter: Meter,
  bench: Bench,
): Promise<TextFigures> {
  await ensureUdTools();
  const file = (treebank: string, role: string) =>
    path.join(folder, "ud-2.16", `${treebank}-ud-${role}.conllu`);
  const model = (name: string) => path.join(meter.scratch, `${name}.model`);
  const score = async (treebank: string, role: string) => {
    announce(`Plain text: ${treebank}`);
    await meter.run("train", file(treebank, role), "-o", model(treebank));
    return { treebank, ...(await scoreModel(meter, model(treebank), file(treebank, "test"))) };
  };
  const scores = [];
  for (const treebank of TREEBANKS) scores.push(await score(treebank, "train"));
  const chinese = await score("zh_gsd", "dev");

  announce("Plain text: speed and memory");
  const train = file("fr_partut", "train");
  const conllu = await readFile(train, "utf8");
  const greedy = ["train", train, "--parser", "greedy", "-o"];
  await meter.run(...greedy, model("with"));
  await meter.run(...greedy, model("without"), "--no-tokenizer", "--no-lemmatizer");
  const text = `${textOf(conllu)} `.repeat(COPIES);
  const parse = async (name: string, content: string) =>
    meter.run("parse", model(name), await meter.file("input.txt", content));
  return {
    scores,
    mean: meanOf(scores),
    chinese,
    training: await bench.measure("stages", train),
    udpipe: await timeUdpipeStages(train),
    parsing: await bench.parsingTimes({
      withStages: model("with"),
      withoutStages: model("without"),
      text: await meter.file("french.txt", text),
      conllu: await meter.file("french.conllu", withFormsOnly(conllu).repeat(COPIES)),
    }),
    streaming: {
      words: (conllu.match(/^\d+\t/gm)?.length ?? 0) * COPIES * 10,
      once: await parse("with", text.repeat(10)),
      tenTimes: await parse("with", text.repeat(100)),
      repeated: await parse("fr_partut", "mot ".repeat(REPEATS)),
    },
  };
}

/** So that reading the words takes no longer than it must. */
function withFormsOnly(conllu: string): string {
  return conllu.replace(/^([^\t\n]+\t[^\t\n]+)\t.*$/gm, `$1${"\t_".repeat(8)}`);
}

async function scoreModel(meter: Meter, model: string, test: string) {
  const f1 = async (input: string) => {
    const parsed = await execa(meter.program, ["parse", model, input], {
      stripFinalNewline: false,
    });
    const system = await meter.file("parsed.conllu", parsed.stdout);
    const rows = (await execa("udeval", ["-v", test, system], { lines: true })).stdout;
    return (metric: string) =>
      Number(rows.find((row) => row.startsWith(`${metric} `))?.split("|")[3]);
  };
  const fromText = await f1(await meter.file("test.txt", textOf(await readFile(test, "utf8"))));
  return {
    words: fromText("Words"),
    sentences: fromText("Sentences"),
    lemmas: fromText("Lemmas"),
    las: fromText("LAS"),
    lasOnGoldWords: (await f1(test))("LAS"),
  };
}

function meanOf(all: TextScores[]): TextScores {
  const mean = (metric: Exclude<keyof TextScores, "treebank">) =>
    all.reduce((sum, scores) => sum + scores[metric], 0) / all.length;
  return {
    treebank: "Mean",
    words: mean("words"),
    sentences: mean("sentences"),
    lemmas: mean("lemmas"),
    las: mean("las"),
    lasOnGoldWords: mean("lasOnGoldWords"),
  };
}
