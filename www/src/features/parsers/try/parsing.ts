import type { InputFile } from "treefold";
import { type Parsed, readParsed, writeSentence } from "../../../lib/text/conllu.ts";
import { sentencesOf, type Word, wordsOf } from "../../../lib/text/segment.ts";
import { treefold } from "../../../lib/workers.ts";
import { asFile } from "../../../state/files/read.ts";
import type { OpenedModel } from "../../../state/model/opened.ts";
import { untagged } from "./state.ts";

export const hasOwnTags = (words: readonly Word[]) => words.some(({ tag }) => tag);

/** The library's limit, checked here so that the message can name the sentence. */
const MOST_WORDS = 2000;
const MILLISECONDS_AT_A_TIME = 30;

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
  tagged?: Parsed,
): Promise<Parses> {
  const input = tagged
    ? words.map((word, index) => ({ ...word, tag: word.tag ?? tagged.tags[index] }))
    : untagged(words);
  const options = { keep_tags: tagged !== undefined, confidence };
  const found = await treefold.parseByMember(bytes, asFile(writeSentence(input, id)), options);
  const members = found.members.map(({ name, conllu }) => readParsed(name, conllu));
  const only = members.length === 1 ? members.pop() : undefined;
  return { model: only ?? readParsed("ensemble", found.conllu), members };
}

function write(words: readonly Word[], id: number): string {
  if (words.length <= MOST_WORDS) return writeSentence(untagged(words), id);
  const start = words.slice(0, 5).map(({ form }) => form);
  throw new Error(
    `Sentence ${id}, “${start.join(" ")}…”, has more than ${MOST_WORDS} words. Put a line break where each sentence ends.`,
  );
}

/** The whole of a typed text as CoNLL-U, with the user's edits. */
export async function parseText(model: OpenedModel, sentences: (readonly Word[])[]) {
  const file = asFile(sentences.map((words, index) => write(words, index + 1)).join(""));
  const conllu = await treefold.parse(model.bytes, file, { confidence: model.has_confidences });
  const outputs = conllu.split(/(?<=\n\n)/).map(async (output, index) => {
    const words = sentences[index] ?? [];
    if (!hasOwnTags(words)) return output;
    return (await parseSentence(model, words, index + 1, readParsed("", output))).model.conllu;
  });
  return (await Promise.all(outputs)).join("");
}

/** Plain text as CoNLL-U that awaits its trees. The page stays alive while a long one is split. */
async function segmented(text: string, byLine: boolean, signal: AbortSignal): Promise<Blob> {
  let [done, pending, id, rested] = [new Blob(), "", 0, performance.now()];
  for (const sentence of sentencesOf(text, byLine)) {
    pending += write(wordsOf(sentence), ++id);
    if (performance.now() - rested < MILLISECONDS_AT_A_TIME) continue;
    [done, pending] = [new Blob([done, pending]), ""];
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    rested = performance.now();
  }
  if (id === 0) throw new Error("The file holds no words.");
  return new Blob([done, pending]);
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
