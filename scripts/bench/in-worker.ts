// Runs inside a browser's worker, straight on the bindings, where the instance's memory can be read.
import init, { describe, LoadedModel, Study } from "../../pkg/wasm/treefold.js";
import type { InputFile, PipelineSettings, StudySpec, TrainingSummary } from "treefold";
import { parsingRate, type Speed, timed } from "./speed.ts";

const wasm = await init({ module_or_path: new URL("/pkg/treefold.wasm", import.meta.url) });

async function load(name: string): Promise<InputFile> {
  const response = await fetch(new URL(`/file${name}`, import.meta.url));
  return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
}

function runJobs(spec: StudySpec): { study: Study; outcomes: unknown[] } {
  const study = new Study(spec);
  return {
    study,
    outcomes: study.plan().map((_, job) => study.run(job, []).outcome),
  };
}

function runStudy(spec: StudySpec): unknown {
  const { study, outcomes } = runJobs(spec);
  const summary = study.summary(outcomes);
  study.free();
  return summary;
}

export interface ParserRequest {
  train: string;
  settings: PipelineSettings;
  runs: number;
  /** Tagged text to parse, if parsing is to be timed. */
  text?: { file: string; words: number };
}

/** Training runs from the file's bytes to the trained parser's, without the tagger. */
export async function parser(request: ParserRequest): Promise<Speed & { sha256: string }> {
  const { settings, runs, text } = request;
  const spec: StudySpec = { kind: "training", files: [await load(request.train)], settings };
  let previous: Study | undefined;
  const { seconds, result } = await timed(runs, () => {
    previous?.free();
    const done = runJobs(spec);
    previous = done.study;
    return done;
  });
  const { model } = result.study.summary(result.outcomes) as Required<TrainingSummary>;
  result.study.free();
  const peakMegabytes = wasm.memory.buffer.byteLength / 1e6;

  const loaded = new LoadedModel({ name: "model", bytes: model });
  const parse = (file: InputFile) =>
    loaded.parse(
      file,
      { input: "conllu", by_line: false, skip_faulty: false, parse: { keep_tags: true } },
      "conllu",
    );
  const empty: InputFile = { name: "empty", bytes: new Uint8Array() };
  const inputs = text && { full: await load(text.file), empty, words: text.words };
  const wordsPerSecond = inputs ? await parsingRate(parse, inputs, runs) : NaN;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", model.slice()));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { trainingSeconds: seconds, wordsPerSecond, peakMegabytes, sha256 };
}

/** Words a second that a whole model tags, lemmatizes and parses. */
export async function modelRate(names: { model: string; text: string }): Promise<number> {
  const [model, text] = [new LoadedModel(await load(names.model)), await load(names.text)];
  const settings = { input: "conllu", by_line: false, skip_faulty: false, parse: {} } as const;
  const { seconds, result } = await timed(3, () => model.parse(text, settings, "conllu"));
  return result.words / seconds;
}

/** The joint network's training, which is the last job of a model that has no other stages. */
export async function network(train: string): Promise<{ seconds: number; epochs: number }> {
  const settings = { parser: "joint", tokenizer: false, lemmatizer: false } as const;
  const study = new Study({ kind: "training", files: [await load(train)], settings });
  let [seconds, epochs] = [0, 0];
  for (const job of study.plan().keys()) {
    seconds = study.run(job, [], ({ total }) => (epochs = total)).milliseconds / 1000;
  }
  return { seconds, epochs };
}

/** The best GFLOP/s that `efforts/peak.rs` reaches. */
export async function peak(module: string): Promise<number> {
  const [rounds, operations] = [10_000_000, 96];
  const { instance } = await WebAssembly.instantiate((await load(module)).bytes.slice());
  const work = instance.exports.multiply_and_add as (...numbers: number[]) => number;
  let least = Infinity;
  for (let run = 0; run < 50; run++) {
    least = Math.min(least, (await timed(1, () => work(rounds, 0.5, 1))).seconds);
  }
  return (rounds * operations) / least / 1e9;
}

/** Seconds of training. */
export interface StageTimes {
  tokenizerAndLemmatizer: number;
  greedyPaper: number;
}

/** The stages' jobs are those that a plan without them lacks. */
export async function stages(train: string): Promise<StageTimes> {
  const files = [await load(train)];
  const greedy = (settings: PipelineSettings): StudySpec => ({
    kind: "training",
    files,
    settings: { parser: "greedy", ...settings },
  });
  const paper = await timed(5, () => runStudy(greedy({ paper: true })));
  const others = new Study(greedy({ tokenizer: false, lemmatizer: false })).plan().length;
  const { study, outcomes } = runJobs(greedy({}));
  const own = await timed(5, () => {
    for (let job = others; job < outcomes.length; job++) study.run(job, []);
  });
  return { tokenizerAndLemmatizer: own.seconds, greedyPaper: paper.seconds };
}

/** A comparison's first summary trains TnT and tags the test data. Reading the files is taken off. */
export async function tagger(names: string[]): Promise<number> {
  const files = await Promise.all(names.map(load));
  const planning = await timed(21, () => {
    const study = new Study({
      kind: "comparison",
      files,
      settings: { paper: true, tags: "gold", parser: "greedy" },
    });
    study.summary([]);
    study.free();
  });
  const reading = await timed(21, () => describe(files, 1));
  return planning.seconds - reading.seconds;
}

export async function findP(names: string[]): Promise<number> {
  const files = await Promise.all(names.map(load));
  const settings = { expected_accuracy: 80 };
  return (await timed(1, () => runStudy({ kind: "learning-curve", files, settings }))).seconds;
}

export async function projection(names: { target: string; sources: string[] }): Promise<number> {
  const target = await load(names.target);
  const sources = (await Promise.all(names.sources.map(load))).map((text) => ({ text }));
  return (await timed(1, () => runStudy({ kind: "projection", target, sources, settings: {} })))
    .seconds;
}
