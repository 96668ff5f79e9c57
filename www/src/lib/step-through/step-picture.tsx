import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Legend, type LegendEntry } from "../charts/legend.tsx";
import { standaloneSvg } from "../charts/standalone-svg.tsx";
import { SvgButton } from "../downloads.tsx";
import { EM } from "../text/word-width.ts";
import { ShownStep } from "./player.tsx";

const LARGEST_ZOOM = 1.45;

export interface Labels {
  label: string;
  /** Begins the name of an exported step's file. */
  file: string;
  legend: readonly LegendEntry[];
}

interface Props extends Labels {
  width: number;
  top: number;
  bottom: number;
  /** The x to keep in view. */
  focus: number;
  /** Below this, the drawing's smallest text could not be read. */
  smallestZoom: number;
  children: ComponentChildren;
}

/** A drawing that fills its room while it stays legible, and then scrolls to where the action is. */
export function StepPicture(props: Props) {
  const { label, file, legend, width, top, bottom, focus, smallestZoom, children } = props;
  const { text, number } = useContext(ShownStep);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    // It reports once at the start, and again when a phone is turned.
    const observer = new ResizeObserver(() =>
      element.scrollTo({ left: (focus / width) * element.scrollWidth - element.clientWidth / 2 }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [focus, width]);

  const height = bottom - top;
  const zoomed = (zoom: number) => `${(zoom * width) / EM}rem`;
  const shapes = (
    <g class="step-picture" transform={`translate(0 ${-top})`}>
      {children}
    </g>
  );
  return (
    <div>
      <div ref={scroller} class="step-picture" role="img" aria-label={label} tabIndex={0}>
        <svg
          viewBox={`0 ${top} ${width} ${height}`}
          style={{ minWidth: zoomed(smallestZoom), maxWidth: zoomed(LARGEST_ZOOM) }}
        >
          {children}
        </svg>
      </div>
      <div class="chart-foot">
        <Legend entries={legend} />
        <SvgButton
          of={label}
          file={`${file}-${number}`}
          svg={() => standaloneSvg(text, legend, { width, height, shapes })}
        />
      </div>
    </div>
  );
}
