import { batch, computed, signal } from "@preact/signals";
import type { InputFile, OpenOptions, Parser, SentenceEdit } from "treefold";
import { best } from "../../lib/collections.ts";
import { capitalised, messageOf } from "../../lib/format.ts";
import { treefold } from "../../lib/workers.ts";
import { changeOf, placeOfRest, reversal } from "../../state/annotation/history.ts";
import type { Project } from "../../state/annotation/project.ts";
import type { StoredSentence } from "../../state/storage/schema.ts";
import { Learner } from "./learner.ts";
import { changedWords, type Context, guessed, type View, viewOf } from "./views.ts";
import { editingWorker } from "./workers.ts";

/** The work on one project: the sentence on show, and all that the user can do to it. */
export class Annotator {
  readonly learner: Learner;
  readonly view = signal<View>();
  /** Counts the times that another sentence, or other words, came on show. */
  readonly visit = signal(0);
  /** The other words that the parser changed after the last edit. */
  readonly reparsed = signal<readonly number[]>([]);
  /** Why the last action failed. Each failure is a new object. */
  readonly refusal = signal<{ message: string }>();
  /** It stays while the sentence does, so that a retraining changes nothing under the user's eyes. */
  readonly #parser = signal<Parser>();
  readonly hasNewerParser = computed(() => this.#parser.value !== this.learner.parser.value);
  readonly #unfinished = signal(0);
  /** Whether an action or a parse is under way. */
  readonly isBusy = computed(() => this.#unfinished.value > 0);
  #queue = Promise.resolve();
  /** The places of skipped sentences, which their doubt would otherwise bring back at once. */
  readonly #skipped = new Set<number>();
  /** Whether a key or the pointer has been pressed since the sentence came on show. */
  #isBegun = false;

  constructor(
    readonly project: Project,
    stopped: AbortSignal,
  ) {
    this.learner = new Learner(project, stopped);
    // The audit sets the place too.
    const place = computed(() => project.details.value.place);
    const stops = [
      place.subscribe((wanted) => {
        const isShown = wanted === this.view.peek()?.stored.place && this.visit.peek() > 0;
        if (!isShown) void this.goTo(wanted ?? this.#nextInText(-Infinity)?.place ?? 0);
      }),
      project.sentences.subscribe(() => void this.#enqueue(() => this.#followOtherTabs())),
      this.learner.parser.subscribe(() => void this.#enqueue(() => this.#takeFirstParser())),
    ];
    for (const press of ["keydown", "pointerdown"]) {
      addEventListener(press, () => (this.#isBegun = true), { capture: true, signal: stopped });
    }
    stopped.addEventListener("abort", () => stops.forEach((stop) => stop()));
  }

  goTo(place: number): Promise<void> {
    return this.#enqueue(() => this.#visit(place));
  }

  /** Shows the sentence again, with the newest parser's guesses and the present conventions. */
  refresh(): Promise<void> {
    return this.#act(({ stored }) => this.#visit(stored.place));
  }

  /** `isCorrection` unless it only confirms what was on show. */
  edit(edit: SentenceEdit, isCorrection = true): Promise<void> {
    return this.#act((view) => this.#edit(view, edit, isCorrection));
  }

  /** `from` is what the typing began with. Guesses may have come since. */
  retype(from: string, conllu: string): Promise<void> {
    return this.#act((view) => this.#edit({ ...view, conllu: from }, { kind: "retype", conllu }));
  }

  splitSentence(word: number): Promise<void> {
    const sent_id = this.#freeId(this.view.peek()?.stored.id);
    return this.edit({ kind: "split-sentence", word, sent_id });
  }

  joinNextSentence(): Promise<void> {
    return this.#act(async (view) => {
      const next = this.project.sentences.peek().find(({ place }) => place > view.stored.place);
      if (!next) throw new Error("No sentence follows this one.");
      const edit = { kind: "join-sentences", next: (await this.#guessed(next)).conllu } as const;
      const corrections = (view.stored.corrections ?? 0) + (next.corrections ?? 0) + 1;
      await this.#showEdited(await this.#apply(view, edit, { corrections }, next));
    });
  }

  /** Accepts all that is on show, and moves on. */
  approve(): Promise<void> {
    return this.#act(async (view) => {
      if (view.stored.status !== "approved") {
        const edit = { kind: "approve", sent_id: view.stored.id ?? this.#freeId() } as const;
        await this.#apply(view, edit, { approved: Date.now() });
      }
      await this.#visitNext(view.stored.place);
    });
  }

  skip(): Promise<void> {
    return this.#act(({ stored }) => {
      this.#skipped.add(stored.place);
      return this.#visitNext(stored.place);
    });
  }

  removeSentence(): Promise<void> {
    return this.#act(async ({ stored }) => {
      this.project.apply(changeOf("edit", [stored], []));
      await this.#visit(stored.place);
    });
  }

  /** Gives DEPS to the approved sentences that lack them, as one change. */
  completeDeps(): Promise<void> {
    return this.#enqueue(async () => {
      // An empty edit is enough, and these conventions take no approval away.
      const edit = { kind: "set", word: 1, values: {} } as const;
      const conventions = { enhanced: true, universal: false, several_roots: true };
      const changed = new Map<StoredSentence, StoredSentence>();
      for (const old of this.project.approved.peek()) {
        const [done] = await editingWorker.editSentence(old.conllu, edit, conventions);
        const { place, corrections, approved } = old;
        if (done && done.conllu !== old.conllu)
          changed.set(old, { ...done, place, corrections, approved });
      }
      // Another tab may have changed some meanwhile.
      const before = this.project.sentences.peek().filter((old) => changed.has(old));
      const after = before.flatMap((old) => changed.get(old) ?? []);
      if (before.length > 0) this.project.apply(changeOf("edit", before, after));
    });
  }

  /** Undoes or redoes a change, and shows the sentence that it concerns. */
  reverse(action: "undo" | "redo"): Promise<void> {
    return this.#enqueue(async () => {
      const change = reversal(this.project.history.peek(), action);
      if (!change) return;
      this.refusal.value = undefined;
      this.project.apply(change);
      const [first] = change.after;
      if (first && first.place === this.view.peek()?.stored.place) await this.#showEdited(first);
      else await this.#visit((first ?? change.before[0])?.place ?? 0);
    });
  }

  /** Adds a text's sentences at the end. */
  async addText(file: InputFile, options: OpenOptions): Promise<void> {
    const last_id = Number(this.#freeId()) - 1;
    const { sentences, is_text } = await treefold.openForAnnotation(file, { ...options, last_id });
    if (!is_text) throw new Error(`${file.name} is in columns. Only plain text can be added.`);
    const end = Math.floor(this.project.sentences.peek().at(-1)?.place ?? -1) + 1;
    const added = sentences.map((sentence, at) => ({ ...sentence, place: end + at }));
    this.project.apply(changeOf("edit", [], added));
    if (this.view.peek()?.stored.status !== "draft") await this.goTo(end);
  }

  /** Actions run one after another, each on the result of the last. */
  #enqueue(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#await(this.#queue.then(task)));
  }

  async #await(work: Promise<unknown>): Promise<void> {
    this.#unfinished.value = this.#unfinished.peek() + 1;
    await work.catch((error: unknown) => this.#refuse(error));
    this.#unfinished.value -= 1;
  }

  #refuse(error: unknown): void {
    this.refusal.value = { message: capitalised(messageOf(error)) };
  }

  /** An action on the sentence on show. A second press never reaches one that nobody has seen. */
  #act(task: (view: View) => Promise<void>): Promise<void> {
    const visit = this.visit.peek();
    return this.#enqueue(async () => {
      const view = this.view.peek();
      if (!view || visit !== this.visit.peek()) return;
      this.refusal.value = undefined;
      await task(view);
    });
  }

  get #context(): Context {
    const { conventions } = this.project.details.peek();
    return { conventions, inventory: this.learner.inventory.peek() };
  }

  async #edit(view: View, edit: SentenceEdit, isCorrection = true): Promise<void> {
    const corrections = (view.stored.corrections ?? 0) + Number(isCorrection);
    await this.#showEdited(await this.#apply(view, edit, { corrections }));
  }

  /** Stores an edit, and returns the sentence, or after a split its first part. */
  async #apply(
    view: View,
    edit: SentenceEdit,
    notes: Partial<StoredSentence>,
    joined?: StoredSentence,
  ) {
    const { stored, conllu, sentence } = view;
    const [first, rest] = await editingWorker.editSentence(conllu, edit, this.#context.conventions);
    if (!first) throw new Error("The edit left no sentence.");
    if (first.conllu === stored.conllu) return stored;
    const history = this.project.history.peek();
    if (edit.kind === "retype" && first.id !== stored.id) {
      const isTaken = history.sentences.some(({ id }) => id === first.id);
      if (isTaken) throw new Error(`Another sentence has the sent_id ${first.id ?? ""}.`);
    }
    const { place, corrections, approved } = stored;
    const after: StoredSentence[] = [{ ...first, place, corrections, approved, ...notes }];
    const whole = { ...stored, words: sentence.words.length };
    if (rest) after.push({ ...rest, place: placeOfRest(history, whole, first.words) });
    // Another tab may have changed them since they came on show.
    const before = history.sentences.filter(
      (it) => it.place === place || it.place === joined?.place,
    );
    const change = changeOf("edit", before, after);
    this.project.apply(change);
    return change.after[0] ?? stored;
  }

  /** Shows an edit at once. The guesses around it follow, unless another edit comes first. */
  async #showEdited(stored: StoredSentence): Promise<void> {
    if (stored.status === "raw") return this.#visit(stored.place);
    const view = await viewOf(stored, this.#context);
    this.#show(view);
    this.#guessAround(view);
  }

  #guessAround(view: View): void {
    const parser = this.#parser.peek();
    if (!parser) return;
    const parsing = guessed(view, parser, this.#context, { keepsWords: true }).then((filled) => {
      if (this.view.peek() === view) this.#show(filled, changedWords(view, filled));
    });
    void this.#await(parsing);
  }

  #show(view: View | undefined, reparsed: readonly number[] = []): void {
    batch(() => {
      this.view.value = view;
      this.reparsed.value = reparsed;
    });
  }

  async #guessed(stored: StoredSentence): Promise<View> {
    const [view, parser] = [await viewOf(stored, this.#context), this.#parser.peek()];
    if (!parser) return view;
    // A parser that fails must not keep a sentence from being shown.
    return guessed(view, parser, this.#context).catch(
      (error: unknown) => (this.#refuse(error), view),
    );
  }

  /** Shows the sentence at this place, or the nearest. */
  async #visit(place: number): Promise<void> {
    const sentences = this.project.sentences.peek();
    const stored = sentences.find((it) => it.place >= place) ?? sentences.at(-1);
    this.#parser.value = this.learner.parser.peek();
    this.refusal.value = undefined;
    this.#showAnew(stored && (await this.#guessed(stored)));
  }

  /** This clears the selection, and whatever is being typed. */
  #showAnew(view: View | undefined): void {
    this.#isBegun = false;
    batch(() => {
      this.#show(view);
      this.visit.value += 1;
      this.project.update({ place: view?.stored.place });
    });
  }

  #nextInText(after: number): StoredSentence | undefined {
    const left = this.project.sentences.peek().filter(({ status }) => status !== "approved");
    return left.find(({ place }) => place > after) ?? left[0];
  }

  #visitNext(after: number): Promise<void> {
    const [doubts, sentences] = [this.learner.doubts.peek(), this.project.sentences.peek()];
    const left = sentences.filter(
      ({ status, place }) => status !== "approved" && doubts.has(place) && place !== after,
    );
    if (left.every(({ place }) => this.#skipped.has(place))) this.#skipped.clear();
    const ranked = left.filter(({ place }) => !this.#skipped.has(place));
    const next = best(ranked, ({ place }) => doubts.get(place) ?? 0) ?? this.#nextInText(after);
    return this.#visit(next?.place ?? after);
  }

  async #takeFirstParser(): Promise<void> {
    const view = this.view.peek();
    if (!view || this.#parser.peek() || !this.learner.parser.peek()) return;
    this.#parser.value = this.learner.parser.peek();
    const divided = view.stored.status === "raw" && (await this.#guessed(view.stored));
    // Someone who is at work on the sentence keeps its words, and with them what they are typing.
    if (divided && !this.#isBegun) this.#showAnew(divided);
    else this.#guessAround(view);
  }

  async #followOtherTabs(): Promise<void> {
    const [shown, sentences] = [this.view.peek()?.stored, this.project.sentences.peek()];
    const stored = sentences.find(({ place }) => place === shown?.place);
    if (!shown && sentences.length === 0) return;
    // With other words, what is being typed would go to the wrong one.
    if (!stored || stored.words !== shown?.words) await this.#visit(shown?.place ?? 0);
    else if (stored.conllu !== shown.conllu) await this.#showEdited(stored);
  }

  /** A `sent_id` that no sentence has: the next number, or one that is made from `base`. */
  #freeId(base?: string): string {
    const ids = new Set(this.project.sentences.peek().map(({ id = "" }) => id));
    if (base === undefined) {
      const numbers = [...ids].filter((id) => /^\d{1,9}$/.test(id)).map(Number);
      return String(numbers.reduce((most, number) => Math.max(most, number), 0) + 1);
    }
    const stem = base.replace(/\.\d+$/, "");
    let part = 2;
    while (ids.has(`${stem}.${part}`)) part += 1;
    return `${stem}.${part}`;
  }
}
