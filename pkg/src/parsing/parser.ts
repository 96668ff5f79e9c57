import type { OutputFormat, ParseSettings } from "../../wasm/treefold.js";
import { InputError } from "../errors.ts";
import { checked, isObject, PARSE, PARSE_BY_MEMBER, TOKENIZE } from "../options.ts";
import { abortable } from "../pool/abort.ts";
import type { Workers } from "../pool/workers.ts";
import type { CallOptions } from "../treefold.ts";
import type { InputFormat, ModelDescription, ParseOptions, Sentence } from "../types.ts";
import type { Model } from "./model.ts";
import { AS_NEW, completed, fromJson, type SentenceInput, type WordInput } from "./sentences.ts";
import { type FileInput, type Source, sourceOfFile, sourceOfText, wholeFile } from "./source.ts";
import { outputsOf } from "./stream.ts";

/** A text, one sentence or its words, several sentences, or a file. */
export type ParserInput = string | SentenceInput | readonly SentenceInput[] | FileInput;

export interface InputOptions extends CallOptions {
  /** What a string or a file holds. By default `"conllu"` if it is in columns, or else `"text"`. */
  input?: InputFormat;
  /** Without `input`, what is not in columns is taken for `"lines"`. */
  by_line?: boolean;
}

/** How far the parsing has come. */
export interface ParseProgress {
  /** Bytes of the input, as an estimate until the end. */
  done: number;
  /** Bytes in all. A stream does not tell. */
  total?: number;
  /** Sentences parsed. */
  sentences: number;
  /** Words parsed. */
  words: number;
}

export interface ParserOptions extends InputOptions, ParseOptions {
  /** Called as batches of sentences are parsed, and at the end. If it throws, parsing stops. */
  onProgress?: (progress: ParseProgress) => void;
}

export type ByMemberOptions = Omit<ParserOptions, "onProgress">;

/** A model's sentences, and those of each parser in it. The tags are always the model's. */
export interface MemberSentences {
  members: { name: string; tagger: string; sentences: Sentence[] }[];
  sentences: Sentence[];
}

/** A loaded model. There is nothing to free: a worker reads it whenever it lacks it. */
export interface Parser extends ModelDescription {
  /** Finds the sentences and words of a text, and gives them their tags, lemmas and trees. */
  parse(input: ParserInput, options?: ParserOptions): Promise<Sentence[]>;
  /** Like `parse`, a sentence at a time, for input of any size. Leaving the loop stops the work. */
  stream(input: ParserInput, options?: ParserOptions): AsyncGenerator<Sentence, void>;
  /** Like `stream`, as pieces of CoNLL-U, each of whole sentences. */
  streamConllu(input: ParserInput, options?: ParserOptions): AsyncGenerator<string, void>;
  /** Only finds the sentences and words, which can be corrected and then parsed. */
  tokenize(input: ParserInput, options?: InputOptions): Promise<Sentence[]>;
  /** Like `parse`, with each member's own trees. A model that has no confidences notes none. */
  parseByMember(input: ParserInput, options?: ByMemberOptions): Promise<MemberSentences>;
}

/** A stream that is dropped half read would otherwise keep its place in the reading worker. */
const abandoned = new FinalizationRegistry<AbortController>((work) => work.abort());

function stoppedIfDropped<Stream extends object>(start: (dropped: AbortSignal) => Stream): Stream {
  const work = new AbortController();
  const stream = start(work.signal);
  abandoned.register(stream, work);
  return stream;
}

export function parserOf(parsing: Parsing, description: ModelDescription): Parser {
  return {
    ...description,
    async parse(input, options = {}) {
      const batches = [];
      for await (const json of parsing.outputs(input, options, "json")) {
        batches.push(fromJson(json));
      }
      return batches.flat();
    },
    stream: (input, options = {}) =>
      stoppedIfDropped(async function* (dropped) {
        for await (const json of parsing.outputs(input, options, "json", dropped)) {
          for (const sentence of fromJson(json)) {
            options.signal?.throwIfAborted();
            yield sentence;
          }
        }
      }),
    streamConllu: (input, options = {}) =>
      stoppedIfDropped((dropped) => parsing.outputs(input, options, "conllu", dropped)),
    tokenize: async (input, options = {}) => fromJson(await parsing.tokenize(input, options)),
    async parseByMember(input, options = {}) {
      const all = (await parsing.byMember(input, options, "json")).map(fromJson);
      const members = description.members.map((it, at) => ({ ...it, sentences: all[at] ?? [] }));
      return { members, sentences: all.at(-1) ?? [] };
    },
  };
}

/** What some workers can do with one model. The answers are text, as the workers send them. */
export class Parsing {
  constructor(
    private readonly workers: Workers,
    private readonly model: Model,
  ) {}

  describe(signal?: AbortSignal): Promise<ModelDescription> {
    const request = this.model.request((api, model) => api.describeModel(model));
    return this.workers.call(request, signal);
  }

  async *outputs(
    input: ParserInput,
    options: ParserOptions,
    format: OutputFormat,
    dropped?: AbortSignal,
  ): AsyncGenerator<string, void> {
    const { workers, model } = this;
    const { onProgress } = checked(options, PARSE);
    const { signal, close } = workers.openScope([options.signal, dropped]);
    try {
      const job = { workers, model, format, signal, ...(await this.#open(input, options, signal)) };
      let [sentences, words] = [0, 0];
      for await (const output of outputsOf(job)) {
        [sentences, words] = [sentences + output.sentences, words + output.words];
        onProgress?.({ done: output.done, total: job.source.size, sentences, words });
        signal.throwIfAborted();
        if (output.sentences > 0) yield output.text;
      }
    } finally {
      close();
    }
  }

  async tokenize(input: ParserInput, options: InputOptions): Promise<string> {
    const { file, settings } = await this.#readWhole(input, checked(options, TOKENIZE));
    const request = this.model.request((api, model) => api.tokenizeWith(model, file, settings));
    return this.workers.call(request, options.signal);
  }

  /** Each member's output, and last the model's. */
  async byMember(input: ParserInput, options: ByMemberOptions, format: OutputFormat) {
    const { file, settings } = await this.#readWhole(input, checked(options, PARSE_BY_MEMBER));
    const request = this.model.request((api, model) =>
      api.parseByMember(model, file, settings, format),
    );
    return this.workers.call(request, options.signal);
  }

  #readWhole(input: ParserInput, options: ByMemberOptions) {
    return this.workers.scoped([options.signal], async (signal) => {
      const { source, settings } = await this.#open(input, options, signal);
      return { file: await abortable(wholeFile(source, signal), signal), settings };
    });
  }

  async #open(input: ParserInput, options: ByMemberOptions, signal: AbortSignal) {
    const fill = options.fill ?? false;
    let source: Source;
    if (holdsWords(input)) {
      if (options.input) {
        throw new InputError(
          "a list holds words or sentences, so `input` does not apply: pass text as one string",
        );
      }
      const sentences = completed(isOneSentence(input) ? [input] : input, AS_NEW);
      const conllu = await this.workers.call((api) => api.writeForParsing(sentences, fill), signal);
      source = sourceOfText(conllu);
    } else if (typeof input === "string") {
      source = sourceOfText(input);
    } else {
      source = sourceOfFile(input, "input", "a string, a list of words or sentences, or a file");
    }
    const settings: ParseSettings = {
      input: holdsWords(input) ? "conllu" : options.input,
      by_line: options.by_line ?? false,
      skip_faulty: source.skip_faulty ?? false,
      parse: {
        keep_tags: options.keep_tags ?? false,
        confidence: options.confidence ?? false,
        fill,
      },
    };
    return { source, settings };
  }
}

type Words = SentenceInput | readonly SentenceInput[];

const hasKey = (value: unknown, key: string) => isObject(value) && key in value;
const isWord = (value: unknown): value is WordInput =>
  typeof value === "string" || hasKey(value, "form");

const holdsWords = (input: ParserInput): input is Words =>
  Array.isArray(input) || hasKey(input, "words");
const isOneSentence = (words: Words): words is SentenceInput =>
  !Array.isArray(words) || isWord(words[0]);
