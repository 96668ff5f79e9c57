export type { TreebankView } from "./browse.ts";
export { InputError, TreefoldError, WorkerError } from "./errors.ts";
export type {
  InputOptions,
  MemberSentences,
  ParseProgress,
  Parser,
  ParserInput,
  ParserOptions,
} from "./parsing/parser.ts";
export type { SentenceInput, WordInput } from "./parsing/sentences.ts";
export type { FileInput } from "./parsing/source.ts";
export type { Progress } from "./reporter.ts";
export type { ResultStore } from "./result-store.ts";
export { load, readConllu, writeConllu } from "./shared.ts";
export { type CallOptions, type RunOptions, Treefold, type TreefoldOptions } from "./treefold.ts";
export type * from "./types.ts";
