import type { DrawnNode } from "./draw.ts";
import type { Node } from "./scene.ts";
import { Tooltip } from "./tooltip.ts";
import type { Viewport } from "./viewport.ts";

/** Follows the pointer and the keyboard from word to word. The whole tree is one tab stop. */
export class Cursor {
  readonly tooltip = new Tooltip();
  #nodes: readonly DrawnNode[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly select: (node: Node) => void,
  ) {
    const { element } = viewport;
    const show = (event: Event) => this.#show(this.#nodeAt(event));
    element.addEventListener("pointerover", show);
    element.addEventListener("focusin", show);
    element.addEventListener("pointerleave", ({ pointerType }) => {
      // A finger leaves as soon as it lifts. Its tooltip stays until the focus goes.
      if (pointerType !== "touch") this.tooltip.hide();
    });
    element.addEventListener("focusout", () => this.tooltip.hide());
    element.addEventListener("click", (event) => this.#choose(this.#nodeAt(event)));
    element.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.#press(event.key, this.#nodeAt(event))) event.preventDefault();
    });
  }

  follow(nodes: readonly DrawnNode[]): void {
    this.#nodes = nodes;
    this.tooltip.hide();
  }

  #nodeAt({ target }: Event): DrawnNode | undefined {
    const group = target instanceof Element ? target.closest(".node") : null;
    return this.#nodes.find((drawn) => drawn.group === group);
  }

  /** Returns whether the key was used. */
  #press(key: string, drawn: DrawnNode | undefined): boolean {
    if (key === "Escape") this.tooltip.hide();
    if (drawn && (key === "Enter" || key === " ")) {
      this.#choose(drawn);
      return true;
    }
    const at = drawn && this.#nodes.indexOf(drawn);
    const forward = this.viewport.element.dir === "rtl" ? -1 : 1;
    const moves: Record<string, number> = {
      ArrowRight: at === undefined ? 0 : at + forward,
      ArrowLeft: at === undefined ? 0 : at - forward,
      Home: 0,
      End: this.#nodes.length - 1,
    };
    const next = this.#nodes[moves[key] ?? -1];
    this.viewport.reveal(next?.frame);
    next?.group.focus({ preventScroll: true });
    return key in moves;
  }

  #choose(drawn: DrawnNode | undefined): void {
    if (drawn) this.select(drawn.node);
  }

  #show(drawn: DrawnNode | undefined): void {
    const word = drawn?.frame.getBoundingClientRect();
    const tree = this.viewport.element.getBoundingClientRect();
    if (!drawn || !word) {
      this.tooltip.hide();
      return;
    }
    this.tooltip.show(drawn.description, drawn.node.row, word, tree);
    for (const { group } of this.#nodes) group.removeAttribute("aria-describedby");
    drawn.group.setAttribute("aria-describedby", this.tooltip.element.id);
  }
}
