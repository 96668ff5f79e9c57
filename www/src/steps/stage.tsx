import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export { isRightToLeft } from "../../../pkg/src/dep-tree/direction.ts";

/** A drawing's units are pixels at this font size. */
const UNITS_PER_EM = 16;
const SMALLEST_ZOOM = 0.75;
const LARGEST_ZOOM = 1.45;

const canvas = document.createElement("canvas").getContext("2d");

export function widthOfWord(word: string): number {
  if (!canvas) return word.length * UNITS_PER_EM;
  canvas.font = `600 ${UNITS_PER_EM}px ${getComputedStyle(document.body).fontFamily}`;
  return canvas.measureText(word).width;
}

interface Props {
  label: string;
  width: number;
  top: number;
  bottom: number;
  /** The x to keep in view. */
  focus: number;
  children: ComponentChildren;
}

/** A drawing that fills its room while it stays legible, and then scrolls to where the action is. */
export function Stage({ label, width, top, bottom, focus, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    element?.scrollTo({ left: (focus / width) * element.scrollWidth - element.clientWidth / 2 });
  }, [focus, width]);
  const zoomed = (zoom: number) => `${(zoom * width) / UNITS_PER_EM}rem`;
  return (
    <div ref={scroller} class="stage" role="img" aria-label={label} tabIndex={0}>
      <svg
        viewBox={`0 ${top} ${width} ${bottom - top}`}
        style={{ minWidth: zoomed(SMALLEST_ZOOM), maxWidth: zoomed(LARGEST_ZOOM) }}
      >
        {children}
      </svg>
    </div>
  );
}
