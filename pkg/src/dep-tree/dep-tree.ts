import { isRightToLeft } from "./direction.ts";
import { draw } from "./draw.ts";
import { type TreeSentence, validate } from "./sentence.ts";
import { STYLES } from "./styles.ts";
import { Typesetter } from "./typesetter.ts";

export type { Analysis, Conllu, ConlluRow, ConlluSentence, TreeSentence } from "./sentence.ts";

// A constructed sheet is shared by every tree, and a strict Content-Security-Policy allows it.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

/** `<dep-tree>` draws a dependency tree as arcs over its words, alone or against a gold tree. */
export class DepTree extends HTMLElement {
  static readonly observedAttributes = ["dir"];

  readonly #scroller = document.createElement("div");
  #sentence: TreeSentence | undefined;

  constructor() {
    super();
    Object.assign(this.#scroller, { className: "scroller", role: "group", tabIndex: 0 });
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#scroller);

    // A value set before this class was defined would hide the accessor.
    if (Object.hasOwn(this, "sentence")) {
      const early = this.sentence;
      Reflect.deleteProperty(this, "sentence");
      this.sentence = early;
    }
  }

  /** What to draw. Setting it throws a `RangeError` if a head is not a word of the sentence. */
  get sentence(): TreeSentence | undefined {
    return this.#sentence;
  }

  set sentence(sentence: TreeSentence | undefined) {
    if (sentence) validate(sentence);
    this.#sentence = sentence;
    this.#render();
  }

  connectedCallback(): void {
    document.fonts.addEventListener("loadingdone", this.#render);
    this.#render();
  }

  disconnectedCallback(): void {
    document.fonts.removeEventListener("loadingdone", this.#render);
  }

  attributeChangedCallback(): void {
    this.#render();
  }

  readonly #render = (): void => {
    const sentence = this.#sentence;
    if (!sentence?.forms.length || !this.isConnected) {
      this.#scroller.replaceChildren();
      return;
    }
    const rightToLeft = this.dir === "rtl" || (this.dir !== "ltr" && isRightToLeft(sentence.forms));
    const type = new Typesetter(getComputedStyle(this).fontFamily);
    this.#scroller.dir = rightToLeft ? "rtl" : "ltr";
    this.#scroller.ariaLabel = `Dependency tree of: ${sentence.forms.join(" ")}`;
    this.#scroller.replaceChildren(draw(sentence, type, rightToLeft));
    this.#scroller.scrollLeft = 0; // The first word, in either direction.
  };
}

declare global {
  interface HTMLElementTagNameMap {
    "dep-tree": DepTree;
  }
}

if (!customElements.get("dep-tree")) customElements.define("dep-tree", DepTree);
