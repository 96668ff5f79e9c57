import { platform } from "#platform";
import type { Remote } from "comlink";
import { type TreebankView, viewOf } from "./browse.ts";
import { unpack } from "./combination.ts";
import { InputError, TreefoldError } from "./errors.ts";
import { scoped } from "./pool/abort.ts";
import { Pool } from "./pool/pool.ts";
import { WasmWorker } from "./pool/wasm-worker.ts";
import type { Progress } from "./reporter.ts";
import type { ResultStore } from "./result-store.ts";
import { runStudy } from "./run-study.ts";
import type {
  Annotation,
  BallotsReport,
  Combination,
  Description,
  ErrorAnalysis,
  Evaluation,
  Exportable,
  Exports,
  FileReport,
  InputFile,
  MemberParses,
  OutsideOutputs,
  ParseOptions,
  ModelDescription,
  ResultOf,
  ScoreOptions,
  StudySpec,
  SummaryOf,
  SweepSummary,
  TraceOf,
  TraceRequest,
  WeightSettings,
} from "./types.ts";
import type { WorkerApi } from "./worker/api.ts";

export interface TreefoldOptions {
  /** The most workers to run at once. By default, one for each core, up to 8. */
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

/** Each worker holds its own copy of the data and a model, so memory limits how many pay off. */
const MOST_DEFAULT_WORKERS = 8;

/**
 * Trains, parses and scores in a pool of workers. Workers start when needed and retire when idle,
 * so an instance costs nothing while unused.
 */
export class Treefold {
  readonly #pool: Pool<WasmWorker>;
  readonly #open = new AbortController();
  #module: Promise<WebAssembly.Module> | undefined;

  constructor({
    workers = Math.min(platform.cores(), MOST_DEFAULT_WORKERS),
  }: TreefoldOptions = {}) {
    if (!Number.isInteger(workers) || workers < 1) {
      throw new InputError(`workers must be a whole number from 1 up, not ${workers}`);
    }
    this.#pool = new Pool(workers, () => new WasmWorker(platform, this.#compile()));
  }

  /** Counts a file's sentences and words and lists its faults. A faulty file does not reject. */
  check(file: InputFile, { signal }: CallOptions = {}): Promise<FileReport> {
    return this.#call((api) => api.check(file), signal);
  }

  /** Says how a study with this seed would divide `files` into training, dev and test data. */
  describe(files: InputFile[], options: CallOptions & { seed: number }): Promise<Description> {
    return this.#call((api) => api.describe(files, options.seed), options.signal);
  }

  /** Lists a model file's members and tags. A damaged or newer file rejects, with its name. */
  describeModel(file: InputFile, { signal }: CallOptions = {}): Promise<ModelDescription> {
    return this.#call((api) => api.describeModel(file), signal);
  }

  /** Unpacks and decodes plain text. A file in columns, such as CoNLL-U, gives nothing. */
  readText(file: InputFile, { signal }: CallOptions = {}): Promise<string | undefined> {
    return this.#call((api) => api.readText(file), signal);
  }

  /** Opens the sound sentences of `files` for counting and searching, divided as by `describe`. */
  browse(files: InputFile[], { seed }: { seed: number }): TreebankView {
    return viewOf([...files], seed, (request, signal) => this.#call(request, signal));
  }

  /** A file's lines from `first` to `last`, numbered from 1 and shortened as in diagnostics. */
  excerpt(
    file: InputFile,
    lines: CallOptions & { first: number; last: number },
  ): Promise<string[]> {
    return this.#call((api) => api.excerpt(file, lines.first, lines.last), lines.signal);
  }

  /** Runs a study. The result depends on the files and settings alone, never on the workers. */
  run<Kind extends StudySpec["kind"]>(
    study: StudySpec & { kind: Kind },
    { signal, ...options }: RunOptions<SummaryOf<Kind>> = {},
  ): Promise<ResultOf<Kind>> {
    const last = this.#scoped(signal, (scope) =>
      runStudy(this.#pool, study, { ...options, signal: scope }),
    );
    return last as Promise<ResultOf<Kind>>;
  }

  /** Sums up sweeps' result files, finished or not, as if one run had made them all. */
  mergeResults(files: InputFile[], { signal }: CallOptions = {}): Promise<SweepSummary> {
    return this.#call((api) => api.mergeResults(files), signal);
  }

  /** Writes a summary as JSON, and its tables as CSV and LaTeX, as the command line does. */
  exportSummary(summary: Exportable, { signal }: CallOptions = {}): Promise<Exports> {
    return this.#call((api) => api.exportSummary(summary), signal);
  }

  /** Tags and parses `file` and returns it as CoNLL-U. `keep_tags` uses the file's own tags. */
  parse(
    model: Uint8Array,
    file: InputFile,
    { keep_tags = false, confidence = false, signal }: CallOptions & ParseOptions = {},
  ): Promise<string> {
    return this.#call((api) => api.parse(model, file, keep_tags, confidence), signal);
  }

  /** Like `parse`, with each member's own trees. A model that has no confidences notes none. */
  parseByMember(
    model: Uint8Array,
    file: InputFile,
    { keep_tags = false, confidence = false, signal }: CallOptions & ParseOptions = {},
  ): Promise<MemberParses> {
    return this.#call((api) => api.parseByMember(model, file, keep_tags, confidence), signal);
  }

  /** Reads outside parsers' outputs as ballots, like those that `cross-parsing` makes. */
  collectBallots(outputs: OutsideOutputs, { signal }: CallOptions = {}): Promise<Uint8Array> {
    return this.#call((api) => api.collectBallots(outputs), signal);
  }

  /** Says how the members behave, and compares every weighting if the gold trees are known. */
  reportBallots(
    ballots: Uint8Array,
    { signal, seed, ...scoring }: CallOptions & ScoreOptions & { seed?: number } = {},
  ): Promise<BallotsReport> {
    return this.#call((api) => api.reportBallots(ballots, scoring, seed), signal);
  }

  /** Fits one weighting, and returns the trees that it elects as CoNLL-U. */
  combine(
    ballots: Uint8Array,
    weights: WeightSettings = {},
    { confidence = false, signal }: CallOptions & Pick<ParseOptions, "confidence"> = {},
  ): Promise<string> {
    return this.#call((api) => api.combine(ballots, weights, confidence), signal);
  }

  /** Like `combine`, with the scores, and the votes and weights behind each word's head. */
  async explain(
    ballots: Uint8Array,
    weights: WeightSettings = {},
    { signal, ...scoring }: CallOptions & ScoreOptions = {},
  ): Promise<Combination> {
    return unpack(await this.#call((api) => api.explain(ballots, weights, scoring), signal));
  }

  /** Scores a system's output against gold, in percent. */
  evaluate(
    gold: InputFile,
    system: InputFile,
    { signal, exclude_punctuation, keep_subtypes }: CallOptions & ScoreOptions = {},
  ): Promise<Evaluation> {
    const scoring = { exclude_punctuation, keep_subtypes };
    return this.#call((api) => api.evaluate(gold, system, scoring), signal);
  }

  /** Runs an algorithm on one small input, and reports each of its steps. */
  trace<Kind extends TraceRequest["kind"]>(
    request: TraceRequest & { kind: Kind },
    { signal }: CallOptions = {},
  ): Promise<TraceOf<Kind>> {
    return this.#call((api) => api.trace(request), signal) as Promise<TraceOf<Kind>>;
  }

  /** Breaks a system's accuracy down by tag, label and length, and finds what it confuses. */
  analyseErrors(
    gold: Annotation[],
    system: Annotation[],
    { signal }: CallOptions = {},
  ): Promise<ErrorAnalysis> {
    return this.#call((api) => api.analyseErrors(gold, system), signal);
  }

  /** Draws a seed from the system's source of randomness. */
  freshSeed({ signal }: CallOptions = {}): Promise<number> {
    return this.#call((api) => api.freshSeed(), signal);
  }

  /** Stops every worker now. Calls in flight, and any made later, reject. */
  close(): void {
    this.#open.abort(new TreefoldError("This Treefold is closed."));
    this.#pool.stopIdle(this.#open.signal.reason);
  }

  #call<Result>(request: (api: Remote<WorkerApi>) => Promise<Result>, signal?: AbortSignal) {
    return this.#scoped(signal, (scope) => this.#pool.run((worker) => worker.call(request), scope));
  }

  #scoped<Result>(signal: AbortSignal | undefined, body: (scope: AbortSignal) => Promise<Result>) {
    return scoped(signal ? [this.#open.signal, signal] : [this.#open.signal], body);
  }

  /** Compiles once for all workers. A failure, such as a dropped connection, is not remembered. */
  #compile(): Promise<WebAssembly.Module> {
    return (this.#module ??= platform.compileWasm().catch((error: unknown) => {
      this.#module = undefined;
      throw error;
    }));
  }
}
