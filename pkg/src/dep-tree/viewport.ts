/** The window on a drawing that may be far larger. */
export class Viewport {
  readonly element = Object.assign(document.createElement("div"), {
    className: "scroller",
    role: "group",
    tabIndex: 0,
  });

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
    element.style.setProperty("--_zoom", String(zoom));
    element.scrollTo(along * element.scrollWidth, down * element.scrollHeight - middle());
  }
}
