import { UNITS_PER_EM } from "./text.ts";

/** The window on a drawing that may be far larger. */
export class Viewport {
  readonly element = Object.assign(document.createElement("div"), {
    className: "scroller",
    role: "group",
    tabIndex: 0,
  });

  #zoom = 1;

  show(picture: SVGSVGElement): void {
    this.element.replaceChildren(picture);
    this.#resize();
  }

  /** Centres `target` along each axis on which it is out of sight. The page itself never moves. */
  reveal(target: Element | null | undefined): void {
    if (!target) return;
    const [box, view] = [target.getBoundingClientRect(), this.element.getBoundingClientRect()];
    const shift = (start: number, size: number, room: number) =>
      start < 0 || start + size > room ? start + (size - room) / 2 : 0;
    this.element.scrollBy(
      shift(box.x - view.x, box.width, this.element.clientWidth),
      shift(box.y - view.y, box.height, this.element.clientHeight),
    );
  }

  /** Rescales the drawing about the start of the visible words, and about its middle height. */
  zoomTo(zoom: number): void {
    const { element } = this;
    const middle = () => element.clientHeight / 2;
    const along = element.scrollLeft / element.scrollWidth;
    const down = (element.scrollTop + middle()) / element.scrollHeight;
    this.#zoom = zoom;
    this.#resize();
    element.scrollTo(along * element.scrollWidth, down * element.scrollHeight - middle());
  }

  /** Not through a custom property, which every shape would inherit and be restyled for. */
  #resize(): void {
    const picture = this.element.querySelector("svg");
    if (!picture) return;
    picture.style.width = `${(this.#zoom * picture.viewBox.baseVal.width) / UNITS_PER_EM}em`;
  }
}
