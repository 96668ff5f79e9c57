import { readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Scores } from "treefold";
import { PRESETS } from "../../www/src/state/ensemble/presets.ts";
import { announce } from "../lib/shell.ts";
import type { Bench } from "./browser.ts";
import type { Native } from "./native.ts";
import type { Speed } from "./speed.ts";
import type { Target } from "./targets.ts";
import { type Peer, timeParsito } from "./udpipe.ts";

export const LANGUAGES = ["ta", "hu", "ro", "id"] as const;
export type Language = (typeof LANGUAGES)[number];

const PROJECTED = ["sv", "en", "id"];
/** The test file is too short to time, so it is parsed this many times over. */
const COPIES = 20;
const RUNS = 3;

export interface Measured {
  target: Target;
  scores: Record<Language, Scores>;
  wasm: Speed;
  native: Speed;
  unlabelled?: { wasm: Speed; native: Speed };
  indonesianMegabytes: number;
}

export const meanUas = ({ ta, hu, ro }: Measured["scores"]) => (ta.uas + hu.uas + ro.uas) / 3;

export interface Studies {
  taggerSeconds: number;
  findPSeconds: number;
  projectionSeconds: number;
  sweep: { seconds: number; jobs: number };
  ensembleSeconds: number;
}

/** Takes each measurement on the treebanks in one folder. */
export class Measurer {
  constructor(
    readonly folder: string,
    readonly bench: Bench,
    readonly native: Native,
  ) {}

  parsito(): Promise<Peer> {
    return timeParsito(this.#file("hu", "train"), this.#file("hu", "test"));
  }

  async parser(target: Target): Promise<Measured> {
    announce(target.parser);
    const scores: Partial<Measured["scores"]> = {};
    for (const language of LANGUAGES) {
      await this.native.train(this.#file(language, "train"), ["--parser", target.parser], 1);
      scores[language] = await this.native.score(this.#file(language, "test"));
    }
    const request = { train: this.#file("id", "train"), settings: paper(target, false), runs: 1 };
    return {
      target,
      scores: scores as Measured["scores"],
      ...(await this.#speeds(target, false)),
      unlabelled: target.unlabelledTraining ? await this.#speeds(target, true) : undefined,
      indonesianMegabytes: (await this.bench.measure("parser", request)).peakMegabytes,
    };
  }

  async studies(): Promise<Studies> {
    announce("The tagger, finding p, projection, the paper's sweep and the ensemble");
    const [train, dev, test] = [
      this.#file("hu", "train"),
      this.#file("hu", "dev"),
      this.#file("hu", "test"),
    ];
    const pud = path.join(this.folder, "pud");
    const parallel = (await readdir(pud)).sort().map((name) => path.join(pud, name));
    const projections = [];
    for (const target of PROJECTED.map((language) =>
      path.join(pud, `${language}_pud-ud-test.conllu`),
    )) {
      const sources = parallel.filter((file) => file !== target);
      projections.push(await this.bench.measure("projection", { target, sources }));
    }
    const run = this.bench.onTwoWorkers.bind(this.bench, [train, dev, test]);
    return {
      taggerSeconds: await this.bench.measure("tagger", [train, test]),
      findPSeconds: await this.bench.measure("findP", [train, test]),
      projectionSeconds: Math.max(...projections),
      sweep: await run({ kind: "sweep", settings: { preset: "paper" } }),
      ensembleSeconds: (await run({ kind: "cross-parsing", settings: PRESETS.quick })).seconds,
    };
  }

  async #speeds(target: Target, unlabelled: boolean): Promise<{ wasm: Speed; native: Speed }> {
    const train = this.#file("hu", "train");
    const options = ["--parser", target.parser, ...(unlabelled ? ["--unlabelled"] : [])];
    const training = await this.native.train(train, options, RUNS);

    const tagged = (await this.native.parse(this.#file("hu", "test"))).repeat(COPIES);
    const text = {
      file: path.join(this.native.scratch, "tagged"),
      words: tagged.match(/^\d+\t/gm)?.length ?? 0,
    };
    await writeFile(text.file, tagged);
    const native = { ...training, wordsPerSecond: await this.native.parsingRate(text, RUNS) };

    const wasm = await this.bench.measure("parser", {
      train,
      settings: paper(target, unlabelled),
      runs: RUNS,
      text,
    });
    if (wasm.sha256 !== (await this.native.sha256())) {
      throw new Error(`${target.parser} trained another model in wasm than natively.`);
    }
    return { wasm, native };
  }

  #file(language: Language, role: string): string {
    return path.join(this.folder, "ud-1.2", `${language}-ud-${role}.conllu`);
  }
}

function paper({ parser }: Target, unlabelled: boolean) {
  return { parser, unlabelled, paper: true, tags: "gold" } as const;
}
