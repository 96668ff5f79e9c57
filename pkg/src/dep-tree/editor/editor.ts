import { arrange, type TreeView } from "../arrange.ts";
import { LEVEL_HEIGHT } from "../bands.ts";
import { draw, type Drawing } from "../draw.ts";
import type { Scene } from "../scene.ts";
import type { Sentence } from "../sentence.ts";
import type { Measure } from "../shapes.ts";
import { svg } from "../svg.ts";
import type { Viewport } from "../viewport.ts";
import { type Completions, valuesFor } from "./completion.ts";
import {
  attachment,
  type EditableColumn,
  FIELDS,
  latinKey,
  valuesOf,
  type WordEdit,
  type WordValues,
} from "./edits.ts";
import {
  describeFault,
  faultsOf,
  isWarning,
  markedScene,
  messageOf,
  type TreeFault,
  type WordMark,
} from "./marks.ts";
import { Panel } from "./panel.ts";
import { Pointer } from "./pointer.ts";
import { WordRow } from "./word-row.ts";

/** Room for the first arcs, so that drawing them does not push the words down. */
const LEAST_HEADROOM = 3 * LEVEL_HEIGHT;

/** The element, as its editor sees it. */
interface Host {
  columns: () => readonly EditableColumn[];
  rows: () => readonly EditableColumn[];
  marks: () => readonly WordMark[];
  completions: () => Completions;
  onEdit: (edit: WordEdit) => void;
  onSelect: (word: number) => void;
}

/** Turns taps, drags, keys and typed values into edits. The sentence is the element's. */
export class Editor {
  readonly #listening = new AbortController();
  readonly #row: WordRow;
  readonly #pointer: Pointer;
  readonly panel = new Panel({
    values: (column) => this.#offers(column),
    commit: (column, text) => this.#commit(column, text),
    attach: (head) => this.#attach(this.#selected, head),
    leave: () => this.focus(),
  });

  #words: WordValues[] = [];
  #faults: TreeFault[] = [];
  #selected: number | undefined;
  /** The head that waits for its dependent. */
  #head: number | undefined;
  /** It only grows while one sentence is edited, so that the words keep still. */
  #headroom = LEAST_HEADROOM;

  constructor(
    viewport: Viewport,
    private readonly host: Host,
  ) {
    const { signal } = this.#listening;
    this.#row = new WordRow(viewport);
    this.#pointer = new Pointer(
      this.#row,
      {
        head: () => this.#head,
        drawsArcs: () => this.#allows("head"),
        tap: (word, column) => this.#tap(word, column),
        attach: (dependent, head) => this.#attach(dependent, head),
      },
      signal,
    );
    const { scroller } = this.#row;
    scroller.tabIndex = -1;
    scroller.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    scroller.addEventListener("focusin", ({ target }) => this.#onFocus(target), { signal });
    this.panel.element.addEventListener("focusin", () => this.#awaitDependentOf(undefined));
  }

  close(): void {
    this.#listening.abort();
    this.#row.scroller.tabIndex = 0;
    this.panel.element.remove();
  }

  get selected(): number | undefined {
    return this.#selected;
  }

  set selected(word: number | undefined) {
    if (word !== this.#selected) this.panel.discard();
    this.#selected = this.#word(word) && word;
    this.#row.reveal(this.#selected);
    this.#refresh();
    if (this.#row.hasFocus) this.#focusTabStop();
  }

  /** Forgets all that belongs to one sentence. The next drawing starts at its first word. */
  reset(): void {
    const hadFocus = this.panel.element.matches(":focus-within");
    this.panel.discard();
    this.#pointer.cancel();
    if (hadFocus) this.#focusTabStop();
    this.#selected = this.#head = undefined;
    this.#headroom = LEAST_HEADROOM;
    this.#row.clear();
  }

  focus(): void {
    this.#moveTo(this.#selected ?? 1);
  }

  /** Draws the sentence in place of the last, and keeps the focus, the selection and the scrolling. */
  draw(sentence: Sentence, plain: Scene, view: TreeView, measure: Measure, rtl: boolean): Drawing {
    const [marks, words] = [this.host.marks(), valuesOf(sentence)];
    if (words.length !== this.#words.length) this.#head = undefined;
    this.#selected &&= Math.min(this.#selected, words.length);
    this.#words = words;
    this.#faults = faultsOf(sentence.tree.heads);
    const scene = markedScene(plain, words, this.host.rows(), marks, this.#faults);
    const { top, height, ...shapes } = arrange(scene, view, measure, rtl);
    this.#headroom = Math.max(this.#headroom, -top);
    const frame = { top: -this.#headroom, height: height + top + this.#headroom };
    const drawing = draw(sentence, scene, { ...shapes, ...frame });

    const hadFocus = this.#row.hasFocus;
    this.#row.show(drawing, this.#selected);
    for (const mark of marks.filter(messageOf)) {
      const group = this.#row.node(mark.word)?.group;
      if (!group) continue;
      group.ariaLabel = `${group.ariaLabel ?? ""} ${messageOf(mark)}`;
      const title = group.querySelector("title") ?? group.appendChild(svg("title", {}));
      title.append(`${messageOf(mark)} `);
    }
    this.#refresh();
    if (hadFocus) this.#focusTabStop();
    return drawing;
  }

  #word(word: number | undefined): WordValues | undefined {
    return this.#words[(word ?? 0) - 1];
  }

  #allows(column: EditableColumn): boolean {
    return this.host.columns().includes(column);
  }

  #quote(word: number): string {
    return `“${this.#word(word)?.form ?? ""}”`;
  }

  /** A head, as its field shows it. */
  #nameOf(head: number): string {
    return `${head} ${this.#word(head)?.form ?? "(root)"}`;
  }

  /** Brings all but the drawing up to date. */
  #refresh(): void {
    const [selected, marks] = [this.#selected, this.host.marks()];
    this.#row.classify("selected", selected);
    this.#row.classify("waiting", this.#head);
    this.#row.makeTabStop(selected ?? 1);
    const word = this.#word(selected);
    const own = marks.filter((mark) => mark.word === selected);
    const shown = word && { ...word, head: word.head && this.#nameOf(Number(word.head)) };
    this.panel.show(this.host.columns(), shown, own);
    this.panel.say({ text: this.#hint(), kind: "" });

    const forms = this.#words.map(({ form }) => form);
    const listed = marks.filter((it) => it.word === selected || it.kind === "slip");
    this.panel.note([
      ...this.#faults.map((fault) => ({ text: describeFault(fault, forms), kind: "fault" })),
      ...listed
        .filter((mark) => messageOf(mark) && this.#word(mark.word))
        .map((mark) => ({
          text: `${this.#quote(mark.word)}: ${messageOf(mark)}`,
          kind: mark.kind,
        })),
    ]);
  }

  #hint(): string {
    if (this.#head) return `Now choose a dependent of ${this.#quote(this.#head)}.`;
    const word = this.#selected;
    const place = word ? `Word ${word}, ${this.#quote(word)}.` : undefined;
    if (!this.#allows("head")) return place ?? "Choose a word to change it.";
    const left = this.#words.filter(({ head }) => !head).length;
    const progress = left > 0 ? ` ${left} ${left === 1 ? "word has" : "words have"} no head.` : "";
    return `${place ?? "Choose a head, then its dependent."}${progress}`;
  }

  /** Moving the focus for the host's sake selects nothing. */
  #isRestoring = false;

  #focusTabStop(): void {
    this.#isRestoring = true;
    this.#row.node(this.#selected ?? 1)?.group.focus({ preventScroll: true });
    this.#isRestoring = false;
  }

  #onFocus(target: EventTarget | null): void {
    const word = this.#row.wordOf(target);
    if (word && word !== this.#selected && !this.#isRestoring) this.#moveTo(word);
  }

  /** Selects a word at the person's wish. */
  #moveTo(word: number | undefined): void {
    if (!word || !this.#word(word)) return;
    this.panel.flush();
    const isNew = word !== this.#selected;
    this.selected = word;
    this.#focusTabStop();
    if (isNew) this.host.onSelect(word);
  }

  #awaitDependentOf(head: number | undefined): void {
    if (head === this.#head) return;
    this.#head = head;
    if (!head) this.#pointer.cancel();
    this.#refresh();
  }

  #tap(word: number | undefined, column?: EditableColumn): void {
    const head = this.#head;
    if (head && word && word !== head && column !== "deprel") {
      this.#attach(word, head);
      return;
    }
    this.#moveTo(word);
    this.#awaitDependentOf(!head && !column && this.#allows("head") ? word : undefined);
    if (column && word && this.#allows(column)) this.panel.focus(column);
  }

  #attach(word: number | undefined, head: number | null): void {
    this.#awaitDependentOf(undefined);
    this.#moveTo(word);
    this.#setHead(head);
  }

  #setHead(head: number | null): void {
    const [word, old] = [this.#selected, this.#word(this.#selected)];
    if (!word || !old || !this.#allows("head")) return;
    this.host.onEdit({ word, changes: attachment(old, head, this.#offers("deprel")) });
  }

  #offers(column: EditableColumn): string[] {
    const word = this.#selected;
    if (!word || column === "form") return [];
    if (column !== "head") return valuesFor(this.host.completions(), column, word);
    // Of two words with one form, the nearer is the likelier head.
    const others = this.#words.map((_, at) => at + 1).filter((head) => head !== word);
    others.sort((a, b) => Math.abs(a - word) - Math.abs(b - word));
    return [0, ...others].map((head) => this.#nameOf(head));
  }

  /** Returns whether the text was taken, and otherwise says why not. */
  #commit(column: EditableColumn, typed: string): boolean {
    const word = this.#selected;
    const text = typed === "_" && column !== "form" ? "" : typed.replace(/[\t\r\n]/g, " ");
    const refuse = (why: string) => {
      this.panel.say({ text: why, kind: "fault" });
      return false;
    };
    if (!word) return false;
    if (column === "head") {
      if (text && !this.#offers("head").includes(text)) {
        return refuse(`“${text}” is no other word of this sentence. Type a form or a number.`);
      }
      this.#setHead(text ? parseInt(text) : null);
    } else {
      if (/\s/.test(text) && column !== "form" && column !== "lemma") {
        return refuse(`${FIELDS[column].name} cannot have a space in it.`);
      }
      this.host.onEdit({ word, changes: { [column]: text } });
    }
    return true;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const action = this.#actionOf(latinKey(event));
    if (!action) return;
    event.preventDefault();
    action();
  }

  #actionOf(key: string): (() => void) | undefined {
    const word = this.#selected ?? 1;
    const step = (by: number) => this.#moveTo(this.#selected ? word + by : 1);
    const forward = this.#row.scroller.dir === "rtl" ? -1 : 1;
    const column = this.host.columns().find((it) => FIELDS[it].key === key);
    if (column) return () => this.#openField(word, column);
    const actions: Record<string, () => void> = {
      ArrowRight: () => step(forward),
      ArrowLeft: () => step(-forward),
      ArrowUp: () => this.#moveTo(Number(this.#word(word)?.head)),
      Home: () => this.#moveTo(1),
      End: () => this.#moveTo(this.#words.length),
      n: () => this.#moveTo(this.#nextToCheck()),
      Enter: () => this.#tap(word),
      " ": () => this.#tap(word),
      Escape: () => {
        this.#pointer.cancel();
        this.#awaitDependentOf(undefined);
      },
      r: () => this.#attach(word, 0),
      Delete: () => this.#attach(word, null),
      Backspace: () => this.#attach(word, null),
    };
    return actions[key];
  }

  #openField(word: number, column: EditableColumn): void {
    this.#moveTo(word);
    this.panel.focus(column);
  }

  /** The next word with a fault, a warning or no head, going round at the end. */
  #nextToCheck(): number | undefined {
    const words = [
      ...this.#faults.flatMap(({ words }) => words),
      ...this.host.marks().flatMap((mark) => (isWarning(mark) ? [mark.word] : [])),
      ...this.#words.flatMap(({ head }, at) => (head ? [] : [at + 1])),
    ].sort((a, b) => a - b);
    return words.find((word) => word > (this.#selected ?? 0)) ?? words[0];
  }
}
