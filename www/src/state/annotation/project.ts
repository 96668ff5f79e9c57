import { batch, computed, type Signal, signal } from "@preact/signals";
import { digest } from "../../lib/digest.ts";
import { unlessBlocked } from "../storage/database.ts";
import type { StoredChange, StoredProject, StoredSentence } from "../storage/schema.ts";
import { applied, type History, rebased } from "./history.ts";
import { type Contents, patchProject, readProject, writeChanges } from "./store.ts";

const texts = (sentences: readonly StoredSentence[]) => digest(sentences.map((it) => it.conllu));
const isApproved = ({ status }: StoredSentence) => status === "approved";

/** A treebank under annotation. A change shows at once, and is stored as soon as storage takes it. */
export class Project {
  readonly id: string;
  readonly details: Signal<StoredProject>;
  readonly history: Signal<History>;
  readonly sentences = computed(() => this.history.value.sentences);
  /** Stays the same list until an approved sentence changes. */
  readonly approved = computed(() => {
    const [now, old] = [this.sentences.value.filter(isApproved), this.#approved];
    const isSame =
      now.length === old.length && now.every((it, at) => it.conllu === old[at]?.conllu);
    return (this.#approved = isSame ? old : now);
  });
  /** Whether storage has refused what is only in this tab. */
  readonly isAtRisk = signal(false);
  /** Whether this tab's change took the place of one that another tab made at the same time. */
  readonly overrode = signal(false);
  /** Whether another tab has removed it. */
  readonly isRemoved = signal(false);

  /** The number of stored changes that this tab knows of. */
  #revision: number;
  #approved: readonly StoredSentence[] = [];
  #unstored: StoredChange[] = [];
  /** Its first sentences, until the project itself is stored. */
  #fresh: readonly StoredSentence[] | undefined;
  #isBehind = false;
  #isBusy = false;

  constructor({ project, history, revision }: Contents, { isStored }: { isStored: boolean }) {
    this.id = project.id;
    this.details = signal(project);
    this.history = signal(history);
    this.#revision = revision;
    this.#fresh = isStored ? undefined : history.sentences;
    void this.synchronise();
  }

  get hasUnstoredWork(): boolean {
    return this.#unstored.length > 0 || this.#fresh !== undefined;
  }

  /** The number of sentences that have changed since the last download. */
  readonly undownloaded = computed(() => {
    const { downloaded = 0 } = this.details.value;
    const { sentences, undo, redo } = this.history.value;
    const recent = [...undo, ...redo].filter(({ time }) => time > downloaded);
    // Those of the history count sentences that are gone.
    const changed = [
      ...sentences.filter(({ changed = 0 }) => changed > downloaded),
      ...recent.flatMap(({ before }) => before),
    ];
    return new Set(changed.map(({ place }) => place)).size;
  });

  apply(change: StoredChange): void {
    this.#unstored.push(change);
    void this.synchronise();
    this.history.value = applied(this.history.peek(), change);
  }

  update(fields: Partial<StoredProject>): void {
    this.details.value = { ...this.details.peek(), ...fields };
    void patchProject(this.id, fields);
  }

  /** Takes over what other tabs have stored. */
  catchUp(): void {
    this.#isBehind = true;
    void this.synchronise();
  }

  /** Reads and writes in turn, until nothing is left or storage fails. */
  async synchronise(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    let works = true;
    while (works && (this.#isBehind || this.hasUnstoredWork)) {
      const step = this.#isBehind && !this.#fresh ? this.#read() : this.#write();
      if (!(await unlessBlocked(step))) this.isAtRisk.value = this.hasUnstoredWork;
      works = await step;
    }
    this.#isBusy = false;
    this.isAtRisk.value = this.hasUnstoredWork;
  }

  async #write(): Promise<boolean> {
    const changes = [...this.#unstored];
    const fresh = this.#fresh && { project: this.details.peek(), sentences: this.#fresh };
    const result = await writeChanges(this.id, this.#revision, changes, fresh);
    if (!result) return false;
    this.#fresh = undefined;
    if (result === "outdated") {
      this.#isBehind = true;
    } else {
      this.#unstored.splice(0, changes.length);
      this.#revision += changes.length;
    }
    return true;
  }

  async #read(): Promise<boolean> {
    this.#isBehind = false;
    const stored = await readProject(this.id);
    if (!stored) return false;
    if (stored === "removed") {
      // Work that was never stored is not part of what the user removed.
      if (this.hasUnstoredWork) [this.#fresh, this.#revision] = [this.sentences.peek(), 0];
      else this.isRemoved.value = true;
      return true;
    }
    const { conventions, downloaded, files, suspects } = stored.project;
    batch(() => {
      this.details.value = { ...this.details.peek(), conventions, downloaded, files, suspects };
      if (stored.revision !== this.#revision) this.#putOnTopOf(stored);
    });
    return true;
  }

  #putOnTopOf({ history, revision }: Contents): void {
    this.#unstored = this.#unstored.map((mine) => {
      const change = rebased(history, mine);
      if (texts(change.before) !== texts(mine.before)) this.overrode.value = true;
      history = applied(history, change);
      return change;
    });
    this.#revision = revision;
    this.history.value = history;
  }
}
