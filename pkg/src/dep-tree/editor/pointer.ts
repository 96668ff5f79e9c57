import { svg } from "../svg.ts";
import { EDITABLE_COLUMNS, type EditableColumn } from "./edits.ts";
import type { WordRow } from "./word-row.ts";

/** In pixels: how far a press moves to become a drag, and how near an edge a drag scrolls. */
const [DRAG, EDGE] = [6, 40];

interface Owner {
  /** The head that waits for its dependent. */
  head: () => number | undefined;
  drawsArcs: () => boolean;
  /** `column` is that of the label or the tag which was hit, if one was. */
  tap: (word: number | undefined, column: EditableColumn | undefined) => void;
  attach: (dependent: number, head: number) => void;
}

interface Press {
  word: number | undefined;
  column: EditableColumn | undefined;
  start: PointerEvent;
  isDrag: boolean;
}

/** Taps and drags. It holds no shape between events, since the tree may be redrawn at any time. */
export class Pointer {
  readonly #band = svg("path", { class: "band" });
  #press: Press | undefined;
  #at = { x: 0, y: 0 };

  constructor(
    private readonly row: WordRow,
    private readonly owner: Owner,
    signal: AbortSignal,
  ) {
    const { scroller } = row;
    scroller.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    scroller.addEventListener("pointermove", (event) => this.#move(event), { signal });
    scroller.addEventListener("pointerup", (event) => this.#up(event), { signal });
    scroller.addEventListener("pointercancel", () => this.cancel(), { signal });
    scroller.addEventListener("pointerleave", () => this.#band.remove(), { signal });
    // Browsers ignore `touch-action` on the shapes of an SVG, and would scroll in place of a drag.
    const holdStill = (event: TouchEvent) => {
      if (this.#press?.word && this.#press.word === owner.head()) event.preventDefault();
    };
    scroller.addEventListener("touchstart", holdStill, { signal, passive: false });
    // The editor moves the focus itself.
    scroller.addEventListener("mousedown", (event) => event.preventDefault(), { signal });
  }

  cancel(): void {
    this.#press = undefined;
    this.#band.remove();
    this.row.classify("target", undefined);
  }

  #down(start: PointerEvent): void {
    const { target, button, isPrimary, pointerType } = start;
    // The scroller itself is hit on its scroll bars.
    if (button !== 0 || !isPrimary || !(target instanceof SVGElement)) return;
    const onArc = target.closest(".arc") !== null;
    // A fingertip covers a word and its tag at once.
    const column =
      pointerType === "touch"
        ? undefined
        : EDITABLE_COLUMNS.find((it) => target.classList.contains(`of-${it}`));
    // A comma is narrower than a fingertip.
    const near = pointerType === "touch" ? this.row.wordAt(start.x, start.y) : undefined;
    const word = this.row.wordOf(target) ?? near;
    this.#press = { word, column: onArc ? "deprel" : column, start, isDrag: false };
    this.row.scroller.setPointerCapture(start.pointerId);
  }

  #move({ x, y, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    this.#at = { x, y };
    const press = this.#press;
    if (press && !press.isDrag && Math.hypot(x - press.start.x, y - press.start.y) > DRAG) {
      press.isDrag = true;
      this.#scrollAlong(press);
    }
    this.#drawBand();
  }

  #up({ x, y, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    const [press, head] = [this.#press, this.#dragged()];
    const dependent = this.row.wordAt(x, y);
    this.cancel();
    if (!press) return;
    if (!press.isDrag || dependent === press.word) this.owner.tap(press.word, press.column);
    else if (head && dependent) this.owner.attach(dependent, head);
  }

  /** A finger drags only from a head that it has tapped. From anywhere else it scrolls. */
  #dragged(): number | undefined {
    const { word, column, start, isDrag } = this.#press ?? {};
    const scrolls = start?.pointerType === "touch" && word !== this.owner.head();
    return isDrag && column !== "deprel" && !scrolls && this.owner.drawsArcs() ? word : undefined;
  }

  /** From the head to the pointer, or to the word that it is over. */
  #drawBand(): void {
    const head = this.#dragged() ?? this.owner.head();
    const over = this.row.wordAt(this.#at.x, this.#at.y);
    const from = this.row.topOf(head);
    const to = this.row.topOf(over) ?? this.row.inPicture(this.#at);
    this.row.classify("target", head && over !== head ? over : undefined);
    if (!from || !to || over === head) {
      this.#band.remove();
      return;
    }
    const top = Math.min(from.y, to.y) - 36;
    this.#band.setAttribute(
      "d",
      `M${from.x},${from.y} C${from.x},${top} ${to.x},${top} ${to.x},${to.y} m-4,-7 l4,7 l4,-7`,
    );
    this.row.picture?.append(this.#band);
  }

  #scrollAlong(press: Press): void {
    if (this.#press !== press || !this.#dragged()) return;
    const { left, right } = this.row.scroller.getBoundingClientRect();
    const past = Math.max(0, this.#at.x - right + EDGE) - Math.max(0, left + EDGE - this.#at.x);
    this.row.scroller.scrollBy(past / 3, 0);
    this.#drawBand();
    requestAnimationFrame(() => this.#scrollAlong(press));
  }
}
