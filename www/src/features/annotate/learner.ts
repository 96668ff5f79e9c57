import { computed, signal } from "@preact/signals";
import type { Inventory, Parser } from "treefold";
import { messageOf } from "../../lib/format.ts";
import { treefold } from "../../lib/workers.ts";
import type { Project } from "../../state/annotation/project.ts";
import { textFile } from "../../state/files/read.ts";
import { currentModel } from "../../state/model/current.ts";
import { ResultCache } from "../../state/storage/result-cache.ts";
import { parsingWorker, trainingWorkers } from "./workers.ts";

/** Users' browsers hold this: fields may only be added. */
interface Trained {
  bytes: Uint8Array;
  /** The number of sentences that it learnt from, and when they were taken. */
  sentences: number;
  time: number;
}

/** By project, so that guesses are there at once after a reload. */
const models = new ResultCache<Trained>("annotation-model", 3);

/** A large treebank takes minutes to learn, which pays only once this share of it has changed. */
const SHARE_WORTH_LEARNING = 0.01;
/** So many are learnt quickly. A larger treebank gets its first parser from these alone. */
const SAMPLE = 200;
/** Doubt is measured on so many of the sentences that are left. */
const MOST_RANKED = 500;
/** Lets the edit that set a task off be drawn first. */
const PAUSE_MILLISECONDS = 200;

const NO_VALUES: Inventory = { upos: [], xpos: [], features: [], deprel: [] };

/** The approved sentences, as a file to learn from. */
export function trainingFile({ details, approved }: Project, most = Infinity) {
  const pieces = approved
    .peek()
    .slice(-most)
    .map(({ conllu }) => conllu);
  return { ...textFile(details.peek().name, pieces.join("")), role: "train" as const };
}

/** Keeps a parser trained on a project's approved sentences, one training after another. */
export class Learner {
  readonly trained = signal<Trained>();
  readonly isTraining = signal(false);
  readonly problem = signal<string>();
  /** The one that makes the guesses, once it has loaded. */
  readonly parser = signal<Parser>();
  readonly inventory = signal(NO_VALUES);
  /** By the sentences' places, if they are offered by doubt. */
  readonly doubts = signal<ReadonlyMap<number, number>>(new Map());

  readonly #project: Project;
  readonly #stopped: AbortSignal;

  constructor(project: Project, stopped: AbortSignal) {
    [this.#project, this.#stopped] = [project, stopped];
    const model = computed(() => {
      const chosen = project.details.value.usesPageModel ? currentModel.value : undefined;
      return (chosen ?? this.trained.value)?.bytes;
    });
    const ranking = computed(() =>
      project.details.value.order === "doubt" ? model.value : undefined,
    );
    const learn = this.#inTurn(() => this.#learn());
    const stops = [
      project.approved.subscribe(this.#inTurn(() => this.#count())),
      project.sentences.subscribe(learn),
      model.subscribe(this.#inTurn(() => this.#load(model.peek()), 0)),
      ranking.subscribe(this.#inTurn(() => this.#rank(ranking.peek()))),
    ];
    document.addEventListener("visibilitychange", learn, { signal: stopped });
    stopped.addEventListener("abort", () => stops.forEach((stop) => stop()));
  }

  /** A way to ask for a task, which runs once more however often it is asked for while it runs. */
  #inTurn(task: () => Promise<void>, pause = PAUSE_MILLISECONDS): () => void {
    let [queue, isWaiting] = [Promise.resolve(), false];
    const run = async () => {
      await new Promise((resume) => setTimeout(resume, pause));
      isWaiting = false;
      if (this.#stopped.aborted) return;
      await task().catch((error: unknown) => (this.problem.value = messageOf(error)));
    };
    return () => {
      if (!isWaiting) queue = queue.then(run);
      isWaiting = true;
    };
  }

  async #count(): Promise<void> {
    const isEmpty = this.#project.approved.peek().length === 0;
    this.inventory.value = isEmpty
      ? NO_VALUES
      : await treefold.inventory(trainingFile(this.#project));
  }

  get #isOutdated(): boolean {
    const approved = this.#project.approved.peek();
    const { sentences = 0, time = 0 } = this.trained.peek() ?? {};
    const changed = approved.filter(({ changed = 0 }) => changed > time).length;
    const difference = Math.max(changed, Math.abs(approved.length - sentences));
    return difference > SHARE_WORTH_LEARNING * sentences;
  }

  async #learn(): Promise<void> {
    const { id, approved, sentences } = this.#project;
    if (approved.peek().length === 0) return void (this.trained.value = undefined);
    this.trained.value ??= await models.get(id);
    // A tab in the background would repeat the work of the one in use.
    if (document.hidden) return;
    if (!this.trained.peek()) await this.#train(SAMPLE);
    // Whoever only corrects a large treebank needs no guesses.
    const { length } = approved.peek();
    const isWanted = length <= SAMPLE || length < sentences.peek().length;
    if (isWanted && this.#isOutdated) await this.#train(Infinity);
  }

  async #train(most: number): Promise<void> {
    const project = this.#project;
    const [sentences, time] = [Math.min(project.approved.peek().length, most), Date.now()];
    if (sentences === 0) return;
    this.problem.value = undefined;
    this.isTraining.value = true;
    const { model } = await trainingWorkers
      .run(
        {
          kind: "training",
          files: [trainingFile(project, most)],
          settings: { effort: "quick" },
        },
        { signal: this.#stopped },
      )
      .finally(() => (this.isTraining.value = false));
    this.trained.value = { bytes: model, sentences, time };
    models.put(project.id, this.trained.value);
  }

  async #load(model: Uint8Array | undefined): Promise<void> {
    this.parser.value = model && (await parsingWorker.load(model));
  }

  async #rank(model: Uint8Array | undefined): Promise<void> {
    const signal = this.#stopped;
    const parser = model && (await treefold.load(model, { signal }));
    if (!parser?.has_confidences) return void (this.doubts.value = new Map());
    const left = this.#project.sentences.peek().filter(({ status }) => status !== "approved");
    const ranked = left.slice(0, MOST_RANKED).filter(({ text }) => text !== "");
    const lines = ranked.map(({ text }) => text).join("\n");
    const parsed = await parser.parse(lines, { input: "lines", confidence: true, signal });
    this.doubts.value = new Map(ranked.map(({ place }, at) => [place, parsed[at]?.doubt ?? 0]));
  }
}
