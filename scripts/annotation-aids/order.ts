// Whether it pays to annotate the most doubtful sentences first. Gold trees stand in for the annotator.
import { signed, table } from "../lib/markdown.ts";
import { announce } from "../lib/shell.ts";
import { shuffled } from "../lib/shuffled.ts";
import type { Program } from "../reproduce/program.ts";
import {
  kept,
  las,
  mean,
  MISC,
  readSentences,
  type Sentence,
  sum,
  trained,
  type Treebank,
  wordsOf,
} from "./sentences.ts";

/** The numbers of words at which the model is trained again. The first are in text order. */
const ROUNDS = [250, 500, 750, 1000, 1500, 2000, 3000];
const SCORED = [1000, 3000];
/** The sentences that there are to choose from, as on the page. */
const POOL = 500;

/** Adds sentences while that brings the number of words nearer to `words`. */
function extended(done: Sentence[], order: Sentence[], words: number): Sentence[] {
  const all = [...done];
  let count = wordsOf(...done).length;
  for (const sentence of order.filter((it) => !done.includes(it))) {
    const { length } = wordsOf(sentence);
    if (count + length / 2 > words) break;
    all.push(sentence);
    count += length;
  }
  return all;
}

/** As `Sentence::doubt`. */
function doubt(parsed: Sentence): number {
  const confidences = wordsOf(parsed).map((word) => /Confidence=([\d.]+)/.exec(word[MISC] ?? ""));
  return 1 - mean(confidences.map((found) => Number(found?.[1] ?? 1)));
}

/** What is annotated after each round. */
async function byDoubt(program: Program, pool: Sentence[]): Promise<Map<number, Sentence[]>> {
  const [file, rounds] = [await kept(program, pool), new Map<number, Sentence[]>()];
  let [done, order]: [Sentence[], Sentence[]] = [[], pool];
  for (const words of ROUNDS) {
    if (done.length > 0) {
      const parse = ["parse", await trained(program, done), file, "--confidence"];
      const doubts = (await readSentences(await program.output(parse))).map(doubt);
      const ranked = pool.map((sentence, at) => ({ sentence, doubt: doubts[at] ?? 0 }));
      order = ranked.sort((one, other) => other.doubt - one.doubt).map((it) => it.sentence);
    }
    done = extended(done, order, words);
    rounds.set(words, done);
  }
  return rounds;
}

export async function compareOrders(program: Program, treebanks: Treebank[]): Promise<string> {
  const rows: { name: string; scores: number[][]; sentences: number[] }[] = [];
  for (const { name, train, scored } of treebanks) {
    announce(`Orders of annotation: ${name}`);
    const pool = (await readSentences(train)).slice(0, POOL);
    const random = shuffled(pool, (sentence) => sentence.join());
    const doubtful = await byDoubt(program, pool);
    const row = { name, scores: [] as number[][], sentences: [] as number[] };
    for (const words of SCORED) {
      const orders = [extended([], pool, words), extended([], random, words)];
      orders.push(doubtful.get(words) ?? []);
      const scores = [];
      for (const sentences of orders) scores.push(await las(program, sentences, scored));
      row.scores.push(scores);
      row.sentences = orders.map(({ length }) => length);
    }
    rows.push(row);
  }

  const cells = ([text = 0, ...others]: number[]) => [
    text,
    ...others.map((it) => signed(it - text)),
  ];
  const means = SCORED.map((_, size) =>
    [0, 1, 2].map((order) => mean(rows.map(({ scores }) => scores[size]?.[order] ?? 0))),
  );
  const counts = [0, 2].map((order) => sum(rows.map(({ sentences }) => sentences[order] ?? 0)));
  const header = SCORED.flatMap((words) => [
    `Text order, ${words.toLocaleString("en")} words`,
    "At random",
    "By doubt",
  ]);
  return (
    table(
      ["LAS", ...header],
      [...rows, { name: "Mean", scores: means }].map((it) => [
        it.name,
        ...it.scores.flatMap(cells),
      ]),
    ) +
    `\n\nThe larger sets hold ${counts[0]} sentences in all in text order, and ${counts[1]} by doubt.`
  );
}
