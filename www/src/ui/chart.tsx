import { plot, type PlotOptions } from "@observablehq/plot";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The room that a chart has, in pixels at the default font size. */
export type ChartOptions = (width: number) => PlotOptions;

const DEFAULT_FONT_SIZE = 16;

/** A plot that fills its container's width and grows with the page's text. */
export function Chart({ label, options }: { label: string; options: ChartOptions }) {
  const container = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const element = container.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const zoom = parseFloat(getComputedStyle(element).fontSize) / DEFAULT_FONT_SIZE;
      setWidth(Math.round(element.clientWidth / zoom));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    const figure = plot({ width, ...options(width) });
    // Screen readers get the label and the table under the chart, not its shapes.
    figure.ariaHidden = "true";
    container.current?.replaceChildren(figure);
  }, [width, options]);

  return <div ref={container} class="chart" role="img" aria-label={label} />;
}
