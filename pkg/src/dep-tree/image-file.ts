// The drawing as a file: on white, and needing no style sheet.
import { markedRightToLeft } from "./direction.ts";
import { serialise, svg } from "./svg.ts";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity"];
const TYPE = ["fill", "text-anchor", "direction", "font-style", "text-decoration-line"];
/** What a file means when it says nothing. */
const DEFAULTS = new Set(["opacity 1", "direction ltr", "font-style normal"]);
const CAPTION = { size: 12, height: 26, margin: 10 };

export interface Picture {
  text: string;
  width: number;
  height: number;
}

/** Copies `drawing`, with the light colours that it has in a `.paper` beside its scroller. */
export function standalone(
  drawing: SVGSVGElement,
  scroller: HTMLElement,
  caption: string,
): Picture {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const paper = Object.assign(document.createElement("div"), {
    className: "paper",
    dir: scroller.dir,
  });
  paper.append(copy);
  scroller.after(paper);

  const { y, width: treeWidth, height: treeHeight } = drawing.viewBox.baseVal;
  const captionPlace = { x: CAPTION.margin, y: y + treeHeight + CAPTION.size + 4 };
  const note = svg(
    "text",
    { class: "caption", ...captionPlace, "font-size": CAPTION.size },
    caption,
  );
  if (caption) copy.append(note);
  const width = Math.ceil(Math.max(treeWidth, note.getComputedTextLength() + 2 * CAPTION.margin));
  const height = Math.ceil(treeHeight + (caption ? CAPTION.height : 0));
  const { fontFamily } = getComputedStyle(copy);
  inlineStyles(copy);
  paper.remove();

  const frame = { width, height, viewBox: `0 ${y} ${width} ${height}`, "font-family": fontFamily };
  const file = svg(
    "svg",
    frame,
    svg("rect", { y, width, height, fill: "#fff" }),
    ...copy.childNodes,
  );
  return { text: serialise(file), width, height };
}

function inlineStyles(root: Element): void {
  const styles = [...root.querySelectorAll("path, rect, text")].map((element) => {
    const style = getComputedStyle(element);
    const names = element.tagName === "text" ? TYPE : PAINT;
    return [element, names.map((name) => [name, style.getPropertyValue(name)] as const)] as const;
  });
  for (const element of root.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) {
      if (/^(class|role|tabindex|direction|aria-.*)$/.test(name)) element.removeAttribute(name);
    }
  }
  for (const [element, style] of styles) {
    for (const [name, value] of style) {
      if (DEFAULTS.has(`${name} ${value}`) || (value === "none" && name !== "fill")) continue;
      element.setAttribute(name.replace(/-line$/, ""), value.replaceAll("px", ""));
    }
    if (element.getAttribute("direction") === "rtl") {
      element.textContent = markedRightToLeft(element.textContent);
    }
  }
}

/** The limits are those of a canvas: its side in Firefox, and its area on iOS. */
const PIXELS = { scale: 2, longestSide: 32_000, area: 4096 * 4096 };

/** Twice the size, for slides, or as near to that as every browser allows. */
export function pngSize(width: number, height: number): [width: number, height: number] {
  const scale = Math.min(
    PIXELS.scale,
    PIXELS.longestSide / Math.max(width, height),
    Math.sqrt(PIXELS.area / (width * height)),
  );
  const pixels = (length: number) => Math.max(1, Math.floor(length * scale));
  return [pixels(width), pixels(height)];
}

export async function rasterise({ text, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(...pngSize(width, height));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
