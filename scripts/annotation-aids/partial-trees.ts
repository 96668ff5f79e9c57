// What a model loses by learning from half of the arcs, and gains when it is given half of them.
import { show, table } from "../lib/markdown.ts";
import { shuffled } from "../lib/shuffled.ts";
import type { Program } from "../reproduce/program.ts";
import {
  DEPREL,
  HEAD,
  kept,
  las,
  mean,
  readSentences,
  type Sentence,
  trained,
  type Treebank,
  wordsOf,
} from "./sentences.ts";

const DRAWS = [1, 2, 3];

/** A copy in which a random half of these groups of words have no head and no label. */
function halfBlanked(sentences: Sentence[], draw: number, by: "word" | "sentence"): Sentence[] {
  const copy = structuredClone(sentences);
  const groups = by === "word" ? wordsOf(...copy).map((it) => [it]) : copy.map((it) => wordsOf(it));
  const order = shuffled([...groups.entries()], ([at]) => `${draw}:${at}`);
  for (const [, words] of order.slice(0, order.length / 2))
    words.forEach((word) => word.fill("_", HEAD, DEPREL + 1));
  return copy;
}

export async function learningFromHalf(program: Program, treebank: Treebank): Promise<string> {
  const train = await readSentences(treebank.train);
  const all = await las(program, train, treebank.scored);
  const rows = [["All", show(all, 1)]];
  for (const by of ["word", "sentence"] as const) {
    const scores = [];
    for (const draw of DRAWS)
      scores.push(await las(program, halfBlanked(train, draw, by), treebank.scored));
    rows.push([
      `Those of half of the ${by}s`,
      show(mean(scores), 1),
      scores.map((score) => show(score, 1)).join(", "),
      show(all - mean(scores), 1),
    ]);
  }
  return table([`Arcs of ${treebank.name} to learn from`, "LAS", "Each draw", "Loss"], rows);
}

export async function fillingHalf(program: Program, treebank: Treebank): Promise<string> {
  const model = await trained(program, await readSentences(treebank.train));
  const gold = await readSentences(treebank.scored);
  const input = halfBlanked(gold, 1, "word");
  wordsOf(...input).forEach((word) => word.fill("_", 2, HEAD));
  const [truth, given, file] = [wordsOf(...gold), wordsOf(...input), await kept(program, input)];
  const rightHeads = async (...options: string[]) => {
    const parsed = await readSentences(await program.output(["parse", model, file, ...options]));
    const marks = wordsOf(...parsed).map((word, at) => Number(word[HEAD] === truth[at]?.[HEAD]));
    return show(100 * mean(marks.filter((_, at) => given[at]?.[HEAD] === "_")), 1);
  };
  return (
    `Given the arcs of half of the words and no tags, \`--fill\` finds ${await rightHeads("--fill")}% of the ` +
    `other heads. A plain parse finds ${await rightHeads()}% of those.`
  );
}
