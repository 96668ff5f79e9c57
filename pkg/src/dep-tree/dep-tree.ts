import { arrange, type TreeView } from "./arrange.ts";
import { fromConllu, fromTrees, linesOf, toConllu } from "./conllu.ts";
import { Cursor } from "./cursor.ts";
import { describeSides } from "./describe.ts";
import { isRightToLeft } from "./direction.ts";
import { draw, type Drawing, type DrawnNode } from "./draw.ts";
import { rasterise, standalone } from "./image-file.ts";
import { featuresOf, sceneOf, type TreeFeature } from "./scene.ts";
import type { Conllu, Sentence, TreeSentence, WordSentence } from "./sentence.ts";
import { STYLES } from "./styles.ts";
import { measurer } from "./text.ts";
import { toTikz } from "./tikz.ts";
import { Viewport } from "./viewport.ts";

export type { TreeView } from "./arrange.ts";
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
sheet.replaceSync(STYLES);

/** `<dep-tree>` draws a dependency tree, alone or against a gold tree or another parser's. */
export class DepTree extends HTMLElement {
  static readonly observedAttributes = ["dir", "view", "enhanced", "zoom"];

  readonly #viewport = new Viewport();
  readonly #cursor = new Cursor(this.#viewport, ({ word }) => {
    if (word === undefined) return;
    const detail = { word: word + 1 };
    this.dispatchEvent(new CustomEvent("word-select", { detail, bubbles: true, composed: true }));
  });
  #given: { sentence?: WordSentence | TreeSentence; conllu?: Conllu } = {};
  #sentence: Sentence | undefined;
  #drawing: Drawing | undefined;
  #highlighted: readonly number[] = [];

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#viewport.element, this.#cursor.tooltip.element);

    // A value set before this class was defined would hide the accessor.
    for (const name of ["sentence", "conllu", "highlighted"] as const) {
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
    this.#highlight();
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

  #highlight(): void {
    const isMarked = ({ node: { word = NaN } }: DrawnNode) => this.#highlighted.includes(word + 1);
    const drawnNodes = this.#drawing?.drawnNodes ?? [];
    for (const drawn of drawnNodes) drawn.group.ariaCurrent = isMarked(drawn) ? "true" : null;
    this.#viewport.reveal(drawnNodes.find(isMarked)?.frame);
  }

  readonly #render = (): void => {
    const [sentence, scroller] = [this.#sentence, this.#viewport.element];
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
    this.#drawing = draw(sentence, scene, arrange(scene, view, measure, rightToLeft));
    this.#cursor.follow(this.#drawing.drawnNodes);

    scroller.dir = rightToLeft ? "rtl" : "ltr";
    scroller.ariaLabel = `Dependency tree of: ${sentence.forms.join(" ")}`;
    this.#viewport.show(this.#drawing.picture);
    scroller.scrollTo(0, 0); // The start of the sentence, in either direction.
    this.#viewport.reveal(
      scroller.querySelector(".arc .form") ?? this.#drawing.drawnNodes[0]?.frame,
    );
    this.#highlight();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    "dep-tree": DepTree;
  }
  interface HTMLElementEventMap {
    /** A word of a `<dep-tree>` was clicked, or chosen with Enter or Space. Words count from 1. */
    "word-select": CustomEvent<{ word: number }>;
  }
}

if (!customElements.get("dep-tree")) customElements.define("dep-tree", DepTree);
