import { platform } from "#platform";
import { type TreebankView, viewOf } from "./browse.ts";
import { unpack } from "./combination.ts";
import {
  ALIGN,
  CALL,
  checked,
  COMPARE,
  FLAG,
  listed,
  oneOf,
  OPEN,
  required,
  RUN,
  SCORE,
  SEED,
  textual,
  wholeFrom,
} from "./options.ts";
import { Model } from "./parsing/model.ts";
import {
  type ByMemberOptions,
  type Parser,
  type ParserInput,
  parserOf,
  type ParserOptions,
  Parsing,
} from "./parsing/parser.ts";
import { completed, fromJson, type SentenceInput } from "./parsing/sentences.ts";
import {
  type FileInput,
  type Source,
  sourceOfFile,
  sourceOfText,
  wholeFile,
} from "./parsing/source.ts";
import { abortable } from "./pool/abort.ts";
import { defaultWorkers } from "./pool/size.ts";
import type { Request } from "./pool/wasm-worker.ts";
import { type Signals, Workers } from "./pool/workers.ts";
import type { Progress } from "./reporter.ts";
import type { ResultStore } from "./result-store.ts";
import { runStudy } from "./run-study.ts";
import type {
  AlignedSentence,
  AnnotatedSentence,
  Annotation,
  BallotsReport,
  Combination,
  CompareSettings,
  Conventions,
  Description,
  ErrorAnalysis,
  Evaluation,
  Exportable,
  Exports,
  FileReport,
  InputFile,
  Inventory,
  MemberParses,
  OpenedFile,
  OpenOptions,
  OutsideOutputs,
  ParseOptions,
  ModelDescription,
  ResultOf,
  ReviewedSentence,
  ScoreOptions,
  Sentence,
  SentenceEdit,
  Slip,
  StudySpec,
  SummaryOf,
  SweepSummary,
  SystemComparison,
  TraceOf,
  TraceRequest,
  WeightSettings,
} from "./types.ts";

export interface TreefoldOptions {
  /** The most workers to run at once. By default, one for each core, up to 8, as memory allows. */
  workers?: number;
}

export interface CallOptions {
  /** Aborting stops the work at once and rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

export interface RunOptions<Summary> extends CallOptions {
  /** Called before the first job, then as jobs finish. If it throws, the study stops. */
  onProgress?: (progress: Progress<Summary>) => void;
  /** Where a sweep keeps each finished job, and finds those of earlier runs. Others ignore it. */
  store?: ResultStore;
}

/**
 * Trains, parses and scores in a pool of workers. Workers start when needed and retire when idle,
 * so an instance costs nothing while unused.
 */
export class Treefold {
  readonly #workers: Workers;

  constructor(options: TreefoldOptions = {}) {
    const workers =
      checked(options, { workers: wholeFrom(1) }).workers ?? defaultWorkers(platform.device());
    this.#workers = new Workers(platform, workers);
  }

  /** Opens a model, to parse with any number of times. A damaged or newer file rejects. */
  async load(model: FileInput, options: CallOptions = {}): Promise<Parser> {
    const { signal } = checked(options, CALL);
    const source = sourceOfFile(model, "model", "a file, such as a Uint8Array or a Blob");
    const parsing = this.#parsing(await this.#readWhole(source, signal));
    return parserOf(parsing, await parsing.describe(signal));
  }

  /** Reads CoNLL-U, with all that it holds. Heads may be blank, or form cycles. */
  async readConllu(input: string | FileInput, options: CallOptions = {}): Promise<Sentence[]> {
    const { signal } = checked(options, CALL);
    const file = await this.#readConllu(input, signal);
    return fromJson(await this.#call((api) => api.readConllu(file), signal));
  }

  /** Writes sentences as CoNLL-U. A value that would not be read back as it is rejects. */
  async writeConllu(
    sentences: readonly SentenceInput[],
    options: CallOptions = {},
  ): Promise<string> {
    const { signal } = checked(options, CALL);
    const all = completed(sentences);
    return this.#call((api) => api.writeConllu(all), signal);
  }

  /** Finds sentences and words by Unicode's rules. A model's own `tokenize` follows its treebank. */
  async tokenize(
    text: string,
    options: CallOptions & { input?: "text" | "lines" } = {},
  ): Promise<Sentence[]> {
    const { input, signal } = checked(options, { ...CALL, input: oneOf("text", "lines") });
    textual("text", text);
    return fromJson(await this.#call((api) => api.tokenize(text, input === "lines"), signal));
  }

  /** Counts a file's sentences and words and lists its faults and slips. A faulty file does not reject. */
  async check(file: InputFile, options: CallOptions = {}): Promise<FileReport> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.check(file), signal);
  }

  /** Counts the tags, features and labels of a treebank's sound sentences, the commonest first. */
  async inventory(
    input: string | FileInput | readonly SentenceInput[],
    options: CallOptions = {},
  ): Promise<Inventory> {
    const { signal } = checked(options, CALL);
    const given = Array.isArray(input) ? await this.writeConllu(input, options) : input;
    const file = await this.#readConllu(given as string | FileInput, signal);
    return this.#call((api) => api.inventory(file), signal);
  }

  /** The likely slips of one sentence, or of its CoNLL-U, in a treebank with this inventory. */
  async slips(
    sentence: string | SentenceInput,
    inventory: Inventory,
    options: CallOptions = {},
  ): Promise<Slip[]> {
    const { signal } = checked(options, CALL);
    const conllu =
      typeof sentence === "string" ? sentence : await this.writeConllu([sentence], options);
    return this.#call((api) => api.slips(conllu, inventory), signal);
  }

  /** Says how a study with this seed would divide `files` into training, dev and test data. */
  async describe(
    files: InputFile[],
    options: CallOptions & { seed: number },
  ): Promise<Description> {
    const { seed, signal } = checked(options, { ...CALL, seed: required(SEED) });
    const all = listed("files", files);
    return this.#call((api) => api.describe(all, seed), signal);
  }

  /** Lists a model file's members and tags. A damaged or newer file rejects, with its name. */
  async describeModel(file: InputFile, options: CallOptions = {}): Promise<ModelDescription> {
    const { signal } = checked(options, CALL);
    return this.#parsing(file).describe(signal);
  }

  /** Unpacks and decodes plain text. A file in columns, such as CoNLL-U, gives nothing. */
  async readText(file: InputFile, options: CallOptions = {}): Promise<string | undefined> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.readText(file), signal);
  }

  /** Opens the sound sentences of `files` for counting and searching, divided as by `describe`. */
  browse(files: InputFile[], options: CallOptions & { seed: number }): TreebankView {
    const { seed, signal: ofView } = checked(options, { ...CALL, seed: required(SEED) });
    return viewOf(listed("files", files), seed, (request, signal) =>
      this.#call(request, signal, ofView),
    );
  }

  /** A file's lines from `first` to `last`, numbered from 1 and shortened as in diagnostics. */
  async excerpt(
    file: InputFile,
    lines: CallOptions & { first: number; last: number },
  ): Promise<string[]> {
    const line = required(wholeFrom(0));
    const { first, last, signal } = checked(lines, { ...CALL, first: line, last: line });
    return this.#call((api) => api.excerpt(file, first, last), signal);
  }

  /** Cuts a treebank or a text into sentences to annotate, each as its own CoNLL-U. */
  async openForAnnotation(
    file: InputFile,
    options: CallOptions & OpenOptions = {},
  ): Promise<OpenedFile> {
    const { signal, ...settings } = checked(options, OPEN);
    const json = await this.#call((api) => api.openForAnnotation(file, settings), signal);
    return JSON.parse(json) as OpenedFile;
  }

  /** What an edit makes of one sentence's CoNLL-U: a sentence, or after a split two. */
  async editSentence(
    conllu: string,
    edit: SentenceEdit,
    conventions: Conventions,
    options: CallOptions = {},
  ): Promise<AnnotatedSentence[]> {
    const { signal } = checked(options, CALL);
    const text = textual("conllu", conllu);
    return this.#call((api) => api.editSentence(text, edit, conventions), signal);
  }

  /** One sentence's words, which of their values are guesses, and what hinders its approval. */
  async reviewSentence(
    conllu: string,
    conventions: Conventions,
    options: CallOptions = {},
  ): Promise<ReviewedSentence> {
    const { signal } = checked(options, CALL);
    const text = textual("conllu", conllu);
    return this.#call((api) => api.reviewSentence(text, conventions), signal);
  }

  /** Runs a study. The result depends on the files and settings alone, never on the workers. */
  async run<Kind extends StudySpec["kind"]>(
    study: StudySpec & { kind: Kind },
    options: RunOptions<SummaryOf<Kind>> = {},
  ): Promise<ResultOf<Kind>> {
    const { signal, onProgress, store } = checked(options, RUN);
    const last = this.#workers.scoped([signal], (scope) =>
      runStudy(this.#workers.pool, study, { onProgress, store, signal: scope }),
    );
    return last as Promise<ResultOf<Kind>>;
  }

  /** Sums up sweeps' result files, finished or not, as if one run had made them all. */
  async mergeResults(files: InputFile[], options: CallOptions = {}): Promise<SweepSummary> {
    const { signal } = checked(options, CALL);
    const all = listed("files", files);
    return this.#call((api) => api.mergeResults(all), signal);
  }

  /** Writes a summary as JSON, and its tables as CSV and LaTeX, as the command line does. */
  async exportSummary(summary: Exportable, options: CallOptions = {}): Promise<Exports> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.exportSummary(summary), signal);
  }

  /** Parses once with a model, and returns CoNLL-U. To parse often, `load` the model. */
  async parse(model: Uint8Array, input: ParserInput, options: ParserOptions = {}): Promise<string> {
    const parsing = this.#parsing({ name: "model", bytes: model });
    let conllu = "";
    for await (const piece of parsing.outputs(input, options, "conllu")) conllu += piece;
    return conllu;
  }

  /** Like `parse`, with each member's own trees. A model that has no confidences notes none. */
  async parseByMember(
    model: Uint8Array,
    input: ParserInput,
    options: ByMemberOptions = {},
  ): Promise<MemberParses> {
    const parsing = this.#parsing({ name: "model", bytes: model });
    const all = await parsing.byMember(input, options, "conllu");
    const { members } = await parsing.describe(options.signal);
    return {
      members: members.map((member, at) => ({ ...member, conllu: all[at] ?? "" })),
      conllu: all.at(-1) ?? "",
    };
  }

  /** Reads outside parsers' outputs as ballots, like those that `cross-parsing` makes. */
  async collectBallots(outputs: OutsideOutputs, options: CallOptions = {}): Promise<Uint8Array> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.collectBallots(outputs), signal);
  }

  /** Says how the members behave, and compares every weighting if the gold trees are known. */
  async reportBallots(
    ballots: Uint8Array,
    options: CallOptions & ScoreOptions & { seed?: number } = {},
  ): Promise<BallotsReport> {
    const { signal, seed, ...scoring } = checked(options, { ...SCORE, seed: SEED });
    return this.#call((api) => api.reportBallots(ballots, scoring, seed), signal);
  }

  /** Fits one weighting, and returns the trees that it elects as CoNLL-U. */
  async combine(
    ballots: Uint8Array,
    weights: WeightSettings = {},
    options: CallOptions & Pick<ParseOptions, "confidence"> = {},
  ): Promise<string> {
    const { confidence = false, signal } = checked(options, { ...CALL, confidence: FLAG });
    return this.#call((api) => api.combine(ballots, weights, confidence), signal);
  }

  /** The model with another weighting, fitted on the ballots that its `cross-parsing` made. */
  async reweigh(
    model: Uint8Array,
    ballots: Uint8Array,
    weights: WeightSettings = {},
    options: CallOptions = {},
  ): Promise<Uint8Array> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.reweigh(model, ballots, weights), signal);
  }

  /** For each name in `fit`, the position in `apply` of the same parser's other file. */
  async pairByName(fit: string[], apply: string[], options: CallOptions = {}): Promise<number[]> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.pairByName(fit, apply), signal);
  }

  /** Like `combine`, with the scores, and the votes and weights behind each word's head. */
  async explain(
    ballots: Uint8Array,
    weights: WeightSettings = {},
    options: CallOptions & ScoreOptions = {},
  ): Promise<Combination> {
    const { signal, ...scoring } = checked(options, SCORE);
    return unpack(await this.#call((api) => api.explain(ballots, weights, scoring), signal));
  }

  /** Scores an output of the gold text, in any tokenization, by the CoNLL 2018 metrics in percent. */
  async evaluate(
    gold: InputFile,
    system: InputFile,
    options: CallOptions & ScoreOptions = {},
  ): Promise<Evaluation> {
    const { signal, ...scoring } = checked(options, SCORE);
    return this.#call((api) => api.evaluate(gold, system, scoring), signal);
  }

  /** Scores several outputs as `evaluate` does, and tests each one's difference from the first. */
  async compare(
    gold: InputFile,
    systems: InputFile[],
    options: CallOptions & CompareSettings = {},
  ): Promise<SystemComparison> {
    const { signal, ...settings } = checked(options, COMPARE);
    const files = listed("systems", systems);
    return this.#call((api) => api.compare(gold, files, settings), signal);
  }

  /** Puts an output's tags and trees on the gold words, for `analyseErrors` or to be drawn. */
  async alignSentences(
    gold: InputFile,
    system: InputFile,
    options: CallOptions & Pick<CompareSettings, "lenient"> = {},
  ): Promise<AlignedSentence[]> {
    const { signal, lenient = false } = checked(options, ALIGN);
    return this.#call((api) => api.alignSentences(gold, system, lenient), signal);
  }

  /** Runs an algorithm on one small input, and reports each of its steps. */
  async trace<Kind extends TraceRequest["kind"]>(
    request: TraceRequest & { kind: Kind },
    options: CallOptions = {},
  ): Promise<TraceOf<Kind>> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.trace(request), signal) as Promise<TraceOf<Kind>>;
  }

  /** Breaks a system's accuracy down by tag, label and length, and finds what it confuses. */
  async analyseErrors(
    gold: Annotation[],
    system: Annotation[],
    options: CallOptions = {},
  ): Promise<ErrorAnalysis> {
    const { signal } = checked(options, CALL);
    const lists = [listed("gold", gold), listed("system", system)] as const;
    return this.#call((api) => api.analyseErrors(...lists), signal);
  }

  /** Draws a seed from the system's source of randomness. */
  async freshSeed(options: CallOptions = {}): Promise<number> {
    const { signal } = checked(options, CALL);
    return this.#call((api) => api.freshSeed(), signal);
  }

  /** Stops every worker now. Calls in flight, and any made later, reject. */
  close(): void {
    this.#workers.close();
  }

  #call<Result>(request: Request<Result>, ...signals: Signals) {
    return this.#workers.call(request, ...signals);
  }

  #parsing(model: InputFile): Parsing {
    return new Parsing(this.#workers, new Model(model));
  }

  #readConllu(input: string | FileInput, signal?: AbortSignal): Promise<InputFile> {
    const source =
      typeof input === "string"
        ? sourceOfText(input)
        : sourceOfFile(input, "input", "a string or a file");
    return this.#readWhole(source, signal);
  }

  #readWhole(source: Source, signal?: AbortSignal): Promise<InputFile> {
    return this.#workers.scoped([signal], (scope) => abortable(wholeFile(source, scope), scope));
  }
}
