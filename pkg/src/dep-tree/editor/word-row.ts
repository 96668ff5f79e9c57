import type { Drawing, DrawnNode } from "../draw.ts";
import type { Viewport } from "../viewport.ts";

/** How far from a word, in pixels, a drag may end and still reach it. */
const REACH = { x: 7, y: 30 };

/** The drawn words by their numbers, from 1, through one drawing after another. */
export class WordRow {
  readonly scroller: HTMLElement;
  picture: SVGSVGElement | undefined;
  #words: DrawnNode[] = [];

  constructor(private readonly viewport: Viewport) {
    this.scroller = viewport.element;
  }

  get hasFocus(): boolean {
    return this.scroller.matches(":focus-within");
  }

  /** Shows a new drawing, in which `anchor`, or else the first word in sight, stays where it was. */
  show(drawing: Drawing, anchor: number | undefined): void {
    const view = this.scroller.getBoundingClientRect();
    const inSight = (word: number | undefined) => {
      const box = this.#box(word);
      return box && box.right > view.left && box.left < view.right;
    };
    const word = [anchor, ...this.#words.map((_, at) => at + 1)].find(inSight);
    const before = this.#box(word);
    drawing.finish();
    this.picture = drawing.picture;
    this.#words = drawing.drawnNodes.filter(({ node }) => node.word !== undefined);
    this.viewport.show(drawing.picture);
    const after = this.#box(word);
    // The page may have scrolled too, to keep something else in place.
    const moved = this.scroller.getBoundingClientRect().y - view.y;
    if (before && after) this.scroller.scrollBy(after.x - before.x, after.y - before.y - moved);
    else this.reveal(anchor ?? 1);
  }

  /** Forgets the place, for another sentence. */
  clear(): void {
    this.#words = [];
    this.picture = undefined;
  }

  node(word: number | undefined): DrawnNode | undefined {
    return this.#words[(word ?? 0) - 1];
  }

  reveal(word: number | undefined): void {
    this.viewport.reveal(this.node(word)?.frame);
  }

  /** Gives the class to this word alone. */
  classify(name: string, word: number | undefined): void {
    this.#words.forEach(({ group }, at) => group.classList.toggle(name, at + 1 === word));
  }

  /** The tree is one tab stop, which is this word. */
  makeTabStop(word: number): void {
    this.#words.forEach(({ group }, at) => (group.tabIndex = at + 1 === word ? 0 : -1));
  }

  /** The word that a shape belongs to. An arc belongs to its dependent. */
  wordOf(target: EventTarget | null): number | undefined {
    const group = target instanceof Element ? target.closest(".node") : null;
    return this.#words.findIndex((word) => word.group === group) + 1 || undefined;
  }

  /** The word at a point of the window, or near it. */
  wordAt(x: number, y: number): number | undefined {
    const at = this.#words.findIndex(({ frame }) => {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      return left - REACH.x < x && x < right + REACH.x && top - REACH.y < y && y < bottom + REACH.y;
    });
    return at + 1 || undefined;
  }

  /** The middle of a word's upper edge, in the picture's units. */
  topOf(word: number | undefined): DOMPoint | undefined {
    const box = this.#box(word);
    return box && this.inPicture({ x: box.x + box.width / 2, y: box.y });
  }

  inPicture(point: DOMPointInit): DOMPoint | undefined {
    const toWindow = this.picture?.getScreenCTM();
    return toWindow ? DOMPoint.fromPoint(point).matrixTransform(toWindow.inverse()) : undefined;
  }

  #box(word: number | undefined): DOMRect | undefined {
    return this.node(word)?.frame.getBoundingClientRect();
  }
}
