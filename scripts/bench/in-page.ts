// Runs in a browser's page, on the package, as a web developer's code would.
import type { Parser } from "treefold";
import { timed } from "./speed.ts";

const SHORT_SENTENCE = "La commission a adopté une nouvelle proposition.";
const CALLS = 1_000;
const RUNS = 7;

/** Two models, and one text as it is and as words. */
export type ParsingFiles = Record<"withStages" | "withoutStages" | "text" | "conllu", string>;

/** Milliseconds that loaded models take through the package, on one worker. */
export interface ParsingTimes {
  /** Some plain text, with the tokenizer and the lemmatizer. */
  withStages: number;
  /** Its words, without them. */
  withoutStages: number;
  /** One short sentence, in a call of its own, and as one of a thousand. */
  alone: number;
  inBatch: number;
}

export async function parsingTimes(url: string, files: ParsingFiles): Promise<ParsingTimes> {
  const { Treefold } = (await import(url)) as typeof import("treefold");
  const treefold = new Treefold({ workers: 1 });
  const fetched = (name: string) => fetch(`/file${name}`);
  const load = async (name: string) => treefold.load(await (await fetched(name)).bytes());
  const milliseconds = async (work: () => Promise<unknown>) =>
    (await timed(RUNS, work)).seconds * 1000;
  const asConllu = async (parser: Parser, name: string) => {
    const input = await (await fetched(name)).text();
    return milliseconds(async () => {
      const pieces = [];
      for await (const piece of parser.streamConllu(input)) pieces.push(piece);
      return pieces;
    });
  };

  const parser = await load(files.withStages);
  const oneByOne = async () => {
    for (let call = 0; call < CALLS; call++) await parser.parse(SHORT_SENTENCE);
  };
  return {
    withStages: await asConllu(parser, files.text),
    withoutStages: await asConllu(await load(files.withoutStages), files.conllu),
    alone: (await milliseconds(oneByOne)) / CALLS,
    inBatch: (await milliseconds(() => parser.parse(`${SHORT_SENTENCE} `.repeat(CALLS)))) / CALLS,
  };
}
