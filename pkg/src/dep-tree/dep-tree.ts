import { arrange, type TreeView } from "./arrange.ts";
import { fromConllu, fromTrees, linesOf, toConllu } from "./conllu.ts";
import { Cursor } from "./cursor.ts";
import { describeSides } from "./describe.ts";
import { isRightToLeft } from "./direction.ts";
import { draw, type Drawing, type DrawnNode } from "./draw.ts";
import type { Completions } from "./editor/completion.ts";
import { Editor } from "./editor/editor.ts";
import { columnsIn, EDITABLE_COLUMNS, edited, editedWords, type WordEdit } from "./editor/edits.ts";
import { faultsOf, marksAfter, type TreeFault, type WordMark } from "./editor/marks.ts";
import { EDITOR_STYLES } from "./editor/styles.ts";
import { rasterise, standalone } from "./image-file.ts";
import { featuresOf, sceneOf, type TreeFeature } from "./scene.ts";
import type { Conllu, Sentence, TreeSentence, WordSentence } from "./sentence.ts";
import { STYLES } from "./styles.ts";
import { measurer } from "./text.ts";
import { toTikz } from "./tikz.ts";
import { Viewport } from "./viewport.ts";

export type { TreeView } from "./arrange.ts";
export type { Completions } from "./editor/completion.ts";
export type { EditableColumn, WordEdit } from "./editor/edits.ts";
export type { TreeFault, WordMark } from "./editor/marks.ts";
export type { TreeFeature } from "./scene.ts";
export type {
  Analysis,
  Annotation,
  Conllu,
  ConlluRow,
  ConlluSentence,
  NamedColumns,
  TreeSentence,
  WordSentence,
} from "./sentence.ts";

// A constructed sheet is shared by every tree, and a strict Content-Security-Policy allows it.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES + EDITOR_STYLES);

/** Other forms would no longer spell the sentence's text, which only the host can mend. */
const USUALLY_EDITABLE = EDITABLE_COLUMNS.filter((column) => column !== "form");
const PROPERTIES = [
  "sentence",
  "conllu",
  "highlighted",
  "marks",
  "completions",
  "selected",
] as const;

/** `<dep-tree>` draws a dependency tree, alone or against a gold tree or another parser's, and edits one. */
export class DepTree extends HTMLElement {
  static readonly observedAttributes = ["dir", "view", "enhanced", "zoom", "editable", "rows"];

  readonly #viewport = new Viewport();
  readonly #cursor = new Cursor(this.#viewport, ({ word }) => {
    if (word !== undefined) this.#emit("word-select", { word: word + 1 });
  });
  #given: { sentence?: WordSentence | TreeSentence; conllu?: Conllu } = {};
  #sentence: Sentence | undefined;
  #drawing: Drawing | undefined;
  #highlighted: readonly number[] = [];
  #marks: readonly WordMark[] = [];
  #hasUndrawnMarks = false;
  #completions: Completions = {};
  #editor: Editor | undefined;
  /** A selection that waits for the first drawing. */
  #toSelect: number | undefined;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#viewport.element, this.#cursor.tooltip.element);

    // A value set before this class was defined would hide the accessor.
    for (const name of PROPERTIES) {
      if (!Object.hasOwn(this, name)) continue;
      const early = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
    }
  }

  /** What to draw. Setting it throws a `RangeError` if a head is not a word of the sentence. */
  get sentence(): WordSentence | TreeSentence | undefined {
    return this.#given.sentence;
  }

  set sentence(sentence: WordSentence | TreeSentence | undefined) {
    this.#sentence =
      sentence && ("tree" in sentence ? fromTrees(sentence) : fromConllu(linesOf(sentence)));
    this.#given = { sentence };
    this.#render();
  }

  /** What to draw, in place of `sentence`. Setting it throws a `RangeError` if it is malformed. */
  get conllu(): Conllu | undefined {
    return this.#given.conllu;
  }

  set conllu(conllu: Conllu | undefined) {
    this.#sentence = conllu ? fromConllu(conllu) : undefined;
    this.#given = { conllu };
    this.#render();
  }

  /** The words to mark, counting from 1. The first is scrolled into view. */
  get highlighted(): readonly number[] {
    return this.#highlighted;
  }

  set highlighted(words: readonly number[] | undefined) {
    this.#highlighted = words ?? [];
    this.#viewport.reveal(this.#markHighlighted());
  }

  /** Which values a person set or a model guessed, and which need a look. Shown while `editable`. */
  get marks(): readonly WordMark[] {
    return this.#marks;
  }

  set marks(marks: readonly WordMark[] | undefined) {
    this.#marks = marks ?? [];
    // A host that sets the sentence next gets one drawing for both.
    this.#hasUndrawnMarks = true;
    queueMicrotask(() => this.#hasUndrawnMarks && this.#editor && this.#render());
  }

  /** The values that the editor's fields offer. */
  get completions(): Completions {
    return this.#completions;
  }

  set completions(completions: Completions | undefined) {
    this.#completions = completions ?? {};
  }

  /** The word that the editor's fields show, counting from 1. Setting it scrolls there. */
  get selected(): number | undefined {
    return this.#toSelect ?? this.#editor?.selected;
  }

  set selected(word: number | undefined) {
    if (this.#editor) this.#editor.selected = word;
    this.#toSelect = this.#editor ? undefined : word;
  }

  /** The upper tree's cycles, and its roots if it has several. */
  get faults(): TreeFault[] {
    return faultsOf(this.#sentence?.tree.heads ?? []);
  }

  /** For another sentence: drops the editor's selection and typing, and scrolls to the start. */
  reset(): void {
    this.#editor?.reset();
    this.#render();
  }

  override focus(options?: FocusOptions): void {
    if (this.#editor) this.#editor.focus();
    else if (this.hasAttribute("tabindex")) super.focus(options);
    else this.#viewport.element.focus(options);
  }

  /** Which of these the sentence has, drawn or not. */
  get features(): TreeFeature[] {
    return this.#sentence ? featuresOf(this.#sentence) : [];
  }

  /** The `zoom` at which the drawing would be exactly as wide as the element. */
  get fittingZoom(): number {
    const { width } = this.#drawn().drawing.picture.getBoundingClientRect();
    return (this.#zoom * Math.floor(this.#viewport.element.clientWidth - 1)) / width;
  }

  /** The drawing as an SVG file, on white. */
  toSvg(): string {
    return this.#standalone().text;
  }

  /** The drawing as a PNG file, on white. */
  async toPng(): Promise<Blob> {
    return rasterise(this.#standalone());
  }

  /** The arc view for LaTeX's tikz-dependency. Throws a `RangeError` if it is too wide for TeX. */
  toTikz(): string {
    const { sentence } = this.#drawn();
    const scene = sceneOf(sentence, this.hasAttribute("enhanced"));
    return toTikz(scene, measurer("serif"), this.#viewport.element.dir === "rtl");
  }

  /** The sentence as CoNLL-U, with the tags and arcs of the upper tree. */
  toConllu(): string {
    return toConllu(this.#drawn().sentence);
  }

  connectedCallback(): void {
    document.fonts.addEventListener("loadingdone", this.#render);
    this.#render();
  }

  disconnectedCallback(): void {
    document.fonts.removeEventListener("loadingdone", this.#render);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (name === "zoom") this.#viewport.zoomTo(this.#zoom);
    else this.#render();
  }

  get #zoom(): number {
    const zoom = Number(this.getAttribute("zoom"));
    return zoom > 0 ? zoom : 1;
  }

  #emit<Name extends "word-select" | "word-edit">(
    name: Name,
    detail: HTMLElementEventMap[Name]["detail"],
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #openEditor(): Editor {
    const listed = (name: string) => columnsIn(this.getAttribute(name) ?? "");
    const editor = new Editor(this.#viewport, {
      columns: () =>
        this.getAttribute("editable")?.trim() ? listed("editable") : USUALLY_EDITABLE,
      rows: () => (this.hasAttribute("rows") ? listed("rows") : ["upos"]),
      marks: () => this.#marks,
      completions: () => this.#completions,
      onEdit: (edit) => this.#apply(edit),
      onSelect: (word) => this.#emit("word-select", { word }),
    });
    this.#viewport.element.after(editor.panel.element);
    return editor;
  }

  /** `sentence` or `conllu` keeps the kind that it was given in, but text comes back split. */
  #apply(edit: WordEdit): void {
    const [given, sentence] = [this.#given.sentence, edited(this.#drawn().sentence, edit)];
    this.#sentence = sentence;
    if (given) this.#given = { sentence: "tree" in given ? sentence : editedWords(given, edit) };
    else this.#given = { conllu: sentence.conllu };
    this.#marks = marksAfter(this.#marks, edit);
    this.#render();
    this.#emit("word-edit", edit);
  }

  #drawn() {
    const [sentence, drawing] = [this.#sentence, this.#drawing];
    if (sentence && drawing) return { sentence, drawing };
    throw new Error("<dep-tree> needs a sentence and a place in a page.");
  }

  #standalone() {
    const { sentence, drawing } = this.#drawn();
    drawing.finish();
    return standalone(drawing.picture, this.#viewport.element, describeSides(sentence));
  }

  /** Returns the first marked word's frame. */
  #markHighlighted(): Element | undefined {
    const isMarked = ({ node: { word = NaN } }: DrawnNode) => this.#highlighted.includes(word + 1);
    const drawnNodes = this.#drawing?.drawnNodes ?? [];
    for (const drawn of drawnNodes) drawn.group.ariaCurrent = isMarked(drawn) ? "true" : null;
    return drawnNodes.find(isMarked)?.frame;
  }

  readonly #render = (): void => {
    const [sentence, scroller] = [this.#sentence, this.#viewport.element];
    this.#hasUndrawnMarks = false;
    if (!sentence?.forms.length || !this.isConnected || !this.hasAttribute("editable")) {
      this.#editor?.close();
      this.#editor = undefined;
    }
    if (!sentence?.forms.length || !this.isConnected) {
      this.#drawing = undefined;
      this.#cursor.follow([]);
      scroller.replaceChildren();
      return;
    }
    const rightToLeft = this.dir === "rtl" || (this.dir !== "ltr" && isRightToLeft(sentence.forms));
    const view: TreeView = this.getAttribute("view") === "top-down" ? "top-down" : "arcs";
    const scene = sceneOf(sentence, this.hasAttribute("enhanced"));
    const measure = measurer(getComputedStyle(this).fontFamily);
    scroller.dir = rightToLeft ? "rtl" : "ltr";
    scroller.ariaLabel = `Dependency tree of: ${sentence.forms.join(" ")}`;

    if (this.hasAttribute("editable")) {
      this.#cursor.follow([]);
      this.#editor ??= this.#openEditor();
      this.#drawing = this.#editor.draw(sentence, scene, view, measure, rightToLeft);
      if (this.#toSelect) this.selected = this.#toSelect;
      this.#markHighlighted();
      return;
    }
    this.#drawing = draw(sentence, scene, arrange(scene, view, measure, rightToLeft));
    this.#cursor.follow(this.#drawing.drawnNodes);
    this.#viewport.show(this.#drawing.picture);
    scroller.scrollTo(0, 0); // The start of the sentence, in either direction.
    this.#viewport.reveal(
      scroller.querySelector(".arc .form") ?? this.#drawing.drawnNodes[0]?.frame,
    );
    this.#viewport.reveal(this.#markHighlighted());
  };
}

declare global {
  interface HTMLElementTagNameMap {
    "dep-tree": DepTree;
  }
  interface HTMLElementEventMap {
    /** A word of a `<dep-tree>` was clicked, or chosen with the keys. Words count from 1. */
    "word-select": CustomEvent<{ word: number }>;
    /** An editable `<dep-tree>` has changed a word, or its value was confirmed. */
    "word-edit": CustomEvent<WordEdit>;
  }
}

if (!customElements.get("dep-tree")) customElements.define("dep-tree", DepTree);
