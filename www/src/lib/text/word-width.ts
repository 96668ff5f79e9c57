const canvas = document.createElement("canvas").getContext("2d");

/** The size at which text is measured, in pixels. */
export const EM = 16;

/** How wide a word or a line is in the page's font, when bold. */
export function widthOfWord(text: string): number {
  if (!canvas) return text.length * EM;
  canvas.font = `600 ${EM}px ${getComputedStyle(document.body).fontFamily}`;
  return canvas.measureText(text).width;
}
