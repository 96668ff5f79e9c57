import { plot, type PlotOptions } from "@observablehq/plot";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SvgButton } from "../downloads.tsx";
import { useUnfinishedSuffixes } from "../step.tsx";
import { Legend, type LegendEntry } from "./legend.tsx";
import { standaloneSvg, WIDTH } from "./standalone-svg.tsx";
import { useTappedTip } from "./use-tapped-tip.ts";

export interface Figure {
  /** Names the chart to screen readers, and heads its exported file. */
  title: string;
  /** The exported file's name, without its extension. */
  file: string;
  legend: readonly LegendEntry[];
  /** Given the room that the chart has, in pixels at the default font size. */
  options: (width: number) => PlotOptions;
}

const DEFAULT_FONT_SIZE = 16;

interface Props {
  figure: Figure;
  /** Leaves the legend to be shown once for several charts. An exported file still has it. */
  sharesLegend?: boolean;
}

/** A plot that fills its container's width and grows with the page's text. */
export function Chart({ figure, sharesLegend }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const restoreTip = useTappedTip(container);
  const { ofTitle, ofFile } = useUnfinishedSuffixes();
  const title = figure.title + ofTitle;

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

  // Drawing waits for the next frame, so an idle worker gets its next job first.
  useEffect(() => {
    if (width === 0) return;
    const drawing = plot({ width, ...figure.options(width) });
    // Screen readers get the title and the table under the chart, not its shapes.
    drawing.ariaHidden = "true";
    // The page's policy allows no inline style sheet, so results.css has Plot's few rules.
    drawing.querySelector("style")?.remove();
    container.current?.replaceChildren(drawing);
    restoreTip();
  }, [width, figure]);

  return (
    <div>
      <div ref={container} class="chart" role="img" aria-label={`Chart: ${title}`} />
      <div class="chart-foot">
        {!sharesLegend && figure.legend.length > 0 && <Legend entries={figure.legend} />}
        <SvgButton of={title} file={figure.file + ofFile} svg={() => asSvg({ ...figure, title })} />
      </div>
    </div>
  );
}

function asSvg({ title, legend, options }: Figure): string {
  const drawing = plot({ width: WIDTH, ...options(WIDTH) });
  drawing.querySelectorAll("style, [aria-label=tip]").forEach((element) => element.remove());
  return standaloneSvg(title, legend, {
    width: WIDTH,
    height: Number(drawing.getAttribute("height")),
    shapes: <g ref={(group) => group?.append(...drawing.childNodes)} />,
  });
}
