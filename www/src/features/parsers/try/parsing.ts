import type { InputFile, ParsedSentence, TextSentence } from "treefold";
import { judgeArc } from "../../../../../pkg/src/dep-tree/verdict.ts";
import { asSentence, sentencesOf, type Word, wordsOf } from "../../../lib/text/segment.ts";
import { treefold } from "../../../lib/workers.ts";
import { asFile } from "../../../state/files/read.ts";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { untagged } from "./state.ts";

export const hasOwnTags = (words: readonly Word[]) => words.some(({ tag }) => tag);

/** The library's limit, checked here so that the message can name the sentence. */
const MOST_WORDS = 2000;
const MILLISECONDS_AT_A_TIME = 30;

/** What a parser, or the ensemble, makes of one sentence. */
export interface Parsed extends ParsedSentence {
  name: string;
}

/** The words, from 0, whose head or label differs, as LAS counts that. */
export const differences = (tree: Parsed, other: Parsed) =>
  [...tree.heads.keys()].filter((word) => judgeArc({ tree, gold: other }, word) !== "right");

export interface Parses {
  /** The model's own answer: the ensemble's, or that of its only parser. */
  model: Parsed;
  /** Empty unless there are several. */
  members: Parsed[];
}

/** With `tagged`, the words keep their tags from it, but for those that the user has set. */
export async function parseSentence(
  { bytes, has_confidences: confidence }: OpenedModel,
  words: readonly Word[],
  id: number,
  tagged?: ParsedSentence,
): Promise<Parses> {
  const input = tagged
    ? words.map((word, index) => ({ ...word, tag: word.tag ?? tagged.tags[index] }))
    : untagged(words);
  const options = { keep_tags: tagged !== undefined, confidence };
  const file = asFile(await treefold.writeSentences([asSentence(input, id)]));
  const found = await treefold.parseByMember(bytes, file, options);
  const outputs = [{ name: "ensemble", conllu: found.conllu }, ...found.members];
  const read = await treefold.readSentences(asFile(outputs.map(({ conllu }) => conllu).join("")));
  const all = read.map((parsed, index) => ({ ...parsed, name: outputs[index]?.name ?? "" }));
  // A model of one parser answers under that parser's name.
  const [model, ...members] = found.members.length === 1 ? all.slice(-1) : all;
  if (!model) throw new Error("The model gave no tree.");
  return { model, members };
}

function toParse(words: readonly Word[], id: number): TextSentence {
  if (words.length <= MOST_WORDS) return asSentence(untagged(words), id);
  const start = words.slice(0, 5).map(({ form }) => form);
  throw new Error(
    `Sentence ${id}, “${start.join(" ")}…”, has more than ${MOST_WORDS} words. Put a line break where each sentence ends.`,
  );
}

/** The whole of a typed text as CoNLL-U, with the user's edits. */
export async function parseText(model: OpenedModel, sentences: (readonly Word[])[]) {
  const input = sentences.map((words, index) => toParse(words, index + 1));
  const file = asFile(await treefold.writeSentences(input));
  const conllu = await treefold.parse(model.bytes, file, { confidence: model.has_confidences });
  const outputs = (await treefold.readSentences(asFile(conllu))).map(async (parsed, index) => {
    const words = sentences[index] ?? [];
    if (!hasOwnTags(words)) return parsed.conllu;
    return (await parseSentence(model, words, index + 1, parsed)).model.conllu;
  });
  return (await Promise.all(outputs)).join("");
}

/** Plain text as CoNLL-U that awaits its trees. The page stays alive while a long one is split. */
async function segmented(text: string, byLine: boolean, signal: AbortSignal): Promise<Blob> {
  const pending: TextSentence[] = [];
  const writePending = () => treefold.writeSentences(pending.splice(0), { signal });
  let [done, id, rested] = [new Blob(), 0, performance.now()];
  for (const sentence of sentencesOf(text, byLine)) {
    pending.push(toParse(wordsOf(sentence), ++id));
    if (performance.now() - rested < MILLISECONDS_AT_A_TIME) continue;
    done = new Blob([done, await writePending()]);
    rested = performance.now();
  }
  if (id === 0) throw new Error("The file holds no words.");
  return new Blob([done, await writePending()]);
}

/** Parses plain text, or the words of a file that is in columns already. */
export async function parseFile(
  model: OpenedModel,
  file: InputFile,
  byLine: boolean,
  signal: AbortSignal,
): Promise<string> {
  const text = await treefold.readText(file, { signal });
  let input = file;
  if (text !== undefined) {
    const conllu = await segmented(text, byLine, signal);
    input = { name: `${file.name} as CoNLL-U`, bytes: new Uint8Array(await conllu.arrayBuffer()) };
  }
  return treefold.parse(model.bytes, input, { confidence: model.has_confidences, signal });
}
