import { cell, COLUMNS } from "./conllu.ts";
import { html, prose } from "./html.ts";
import type { ConlluRow } from "./sentence.ts";

const MARGIN = 8;

/** A word's description and its ten columns. As a popover, no ancestor can clip it. */
export class Tooltip {
  readonly element = Object.assign(document.createElement("div"), {
    id: "card",
    role: "tooltip",
    popover: "manual",
  });

  /** Stands in line with `word` and, where the window has room, clear of `tree`. */
  show(description: string, row: ConlluRow, word: DOMRect, tree: DOMRect): void {
    const column = (name: string, index: number) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, html("bdi", {}, cell(row, index))));
    this.element.replaceChildren(
      html("p", {}, ...prose(description)),
      html("dl", {}, ...COLUMNS.map(column)),
    );
    this.element.style.inset = "0 auto auto 0";
    this.element.togglePopover(true);

    const { width, height } = this.element.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    const centred = word.x + (word.width - width) / 2;
    const left = Math.max(MARGIN, Math.min(centred, clientWidth - width - MARGIN));
    const [below, above] = [tree.bottom, tree.top - height];
    const beside = [word.bottom + MARGIN, word.top - height - MARGIN];
    const top = [below, above, ...beside].find((top) => top >= 0 && top + height <= innerHeight);
    this.element.style.inset = `${(top ?? below) + scrollY}px auto auto ${left + scrollX}px`;
  }

  hide(): void {
    if (this.element.isConnected) this.element.togglePopover(false);
  }
}
