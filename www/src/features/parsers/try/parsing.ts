import type { Columns, Parser, Sentence } from "treefold";
import type { ConlluSentence } from "treefold/dep-tree";
import { linesOf } from "../../../../../pkg/src/dep-tree/conllu.ts";
import { judgeArc } from "../../../../../pkg/src/dep-tree/verdict.ts";
import { treefold } from "../../../lib/workers.ts";
import type { TextSentence } from "./text-sentences.ts";
import { sentenceOf, type Tag, untagged, type Word } from "./words.ts";

export const hasOwnTags = (words: readonly Word[]) => words.some(({ tag }) => tag);

/** What a parser, or the ensemble, makes of one sentence. Every list has an entry for each word. */
export interface Parsed {
  name: string;
  heads: number[];
  labels: string[];
  upos: string[];
  tags: Tag[];
  confidences: (number | undefined)[];
  conllu: ConlluSentence;
}

const tagsOf = ({ words }: Sentence): Tag[] =>
  words.map(({ upos = "_", xpos = "_", feats = "_" }) => [upos, xpos, feats]);

function parsedBy(name: string, [sentence]: Sentence[]): Parsed {
  if (!sentence) throw new Error("The model gave no tree.");
  const { words } = sentence;
  return {
    name,
    heads: words.map(({ head = 0 }) => head),
    labels: words.map(({ deprel = "_" }) => deprel),
    upos: words.map(({ upos = "_" }) => upos),
    tags: tagsOf(sentence),
    confidences: words.map(({ confidence }) => confidence),
    conllu: linesOf(sentence),
  };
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

export type Unparsed = Partial<Omit<Sentence, "words">> & { words: Columns[] };

/** A sentence with its edited `words`, but for their tags. `id` counts from 1. */
export function toParse(sentence: TextSentence, words: readonly Word[], id: number): Unparsed {
  const { found, startsParagraph } = sentence;
  const isAsFound = JSON.stringify(untagged(words)) === JSON.stringify(untagged(sentence.words));
  const comments = startsParagraph ? ["# newpar"] : [];
  return { ...(found && isAsFound ? found : { ...sentenceOf(words), comments }), id: String(id) };
}

/** The sentence with the user's own tags, and the predicted ones for its other words. */
export function withTags(input: Unparsed, words: readonly Word[], predicted: readonly Tag[]) {
  const tagged = input.words.map((word, index) => {
    const [upos, xpos, feats] = words[index]?.tag ?? predicted[index] ?? [];
    return { ...word, upos, xpos, feats };
  });
  return { ...input, words: tagged };
}

export async function parseSentence(
  parser: Parser,
  input: Unparsed,
  keep_tags = false,
): Promise<Parses> {
  const found = await parser.parseByMember([input], { keep_tags, confidence: true });
  const members = found.members.map(({ name, sentences }) => parsedBy(name, sentences));
  // A model of one parser answers under that parser's name.
  const [only] = members;
  if (only && members.length === 1) return { model: only, members: [] };
  return { model: parsedBy("ensemble", found.sentences), members };
}

/** The whole of a typed text as CoNLL-U, with the user's edits. */
export async function parseText(
  parser: Parser,
  sentences: readonly TextSentence[],
  editedWords: (sentence: TextSentence) => readonly Word[],
): Promise<string> {
  const confidence = parser.has_confidences;
  const inputs = sentences.map((it, index) => toParse(it, editedWords(it), index + 1));
  const outputs = (await parser.parse(inputs, { confidence })).map(async (parsed, index) => {
    const [input, sentence] = [inputs[index], sentences[index]];
    const words = sentence ? editedWords(sentence) : [];
    if (!input || !hasOwnTags(words)) return [parsed];
    return parser.parse([withTags(input, words, tagsOf(parsed))], { keep_tags: true, confidence });
  });
  return treefold.writeConllu((await Promise.all(outputs)).flat());
}
