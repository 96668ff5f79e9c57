import { Card } from "./card.ts";
import type { Stop } from "./draw.ts";
import type { Node } from "./scene.ts";
import type { Viewport } from "./viewport.ts";

/** Follows the pointer and the keyboard from word to word. The whole tree is one tab stop. */
export class Cursor {
  readonly card = new Card();
  #stops: readonly Stop[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly select: (node: Node) => void,
  ) {
    const { element } = viewport;
    const show = (event: Event) => this.#show(this.#stopAt(event));
    element.addEventListener("pointerover", show);
    element.addEventListener("focusin", show);
    element.addEventListener("pointerleave", ({ pointerType }) => {
      // A finger leaves as soon as it lifts. Its card stays until the focus goes.
      if (pointerType !== "touch") this.card.hide();
    });
    element.addEventListener("focusout", () => this.card.hide());
    element.addEventListener("click", (event) => this.#choose(this.#stopAt(event)));
    element.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.#press(event.key, this.#stopAt(event))) event.preventDefault();
    });
  }

  follow(stops: readonly Stop[]): void {
    this.#stops = stops;
    this.card.hide();
  }

  #stopAt({ target }: Event): Stop | undefined {
    const group = target instanceof Element ? target.closest(".node") : null;
    return this.#stops.find((stop) => stop.group === group);
  }

  /** Returns whether the key was used. */
  #press(key: string, stop: Stop | undefined): boolean {
    if (key === "Escape") this.card.hide();
    if (stop && (key === "Enter" || key === " ")) {
      this.#choose(stop);
      return true;
    }
    const at = stop && this.#stops.indexOf(stop);
    const forward = this.viewport.element.dir === "rtl" ? -1 : 1;
    const moves: Record<string, number> = {
      ArrowRight: at === undefined ? 0 : at + forward,
      ArrowLeft: at === undefined ? 0 : at - forward,
      Home: 0,
      End: this.#stops.length - 1,
    };
    const next = this.#stops[moves[key] ?? -1];
    this.viewport.reveal(next?.frame);
    next?.group.focus({ preventScroll: true });
    return key in moves;
  }

  #choose(stop: Stop | undefined): void {
    if (stop) this.select(stop.node);
  }

  #show(stop: Stop | undefined): void {
    const word = stop?.frame.getBoundingClientRect();
    const tree = this.viewport.element.getBoundingClientRect();
    if (!stop || !word) {
      this.card.hide();
      return;
    }
    this.card.show(stop.description, stop.node.row, word, tree);
    for (const { group } of this.#stops) group.removeAttribute("aria-describedby");
    stop.group.setAttribute("aria-describedby", this.card.element.id);
  }
}
