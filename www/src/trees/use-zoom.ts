import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DepTree } from "treefold/dep-tree";

/** Until the reader zooms, a tree that is a little too wide shrinks to fit, as far as this. */
const SMALLEST_UNASKED = 0.75;
const LARGEST_FIT = 2;

export type Zoom = number | "fit";

/** The tree's zoom. A fit is worked out again for each `drawing`, and when the window changes. */
export function useZoom(tree: RefObject<DepTree | null>, drawing: readonly unknown[]) {
  const [wanted, setZoom] = useState<Zoom>();
  const [fitting, setFitting] = useState(1);

  useLayoutEffect(() => {
    function measure(): void {
      const element = tree.current;
      const isDrawn = element?.clientHeight && (element.conllu ?? element.sentence?.forms.length);
      if (isDrawn) setFitting(element.fittingZoom);
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [wanted, ...drawing]);

  const unasked = fitting < SMALLEST_UNASKED ? 1 : Math.min(fitting, 1);
  const zoom = wanted === "fit" ? Math.min(fitting, LARGEST_FIT) : (wanted ?? unasked);
  return { zoom, unasked, fits: wanted === "fit", setZoom };
}
