import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DepTree } from "treefold/dep-tree";
import { bound, Checkbox, Toggle } from "../../lib/controls/fields.tsx";
import { showsEnhanced, treeView } from "./state.ts";

const VIEWS = [
  ["arcs", "Arcs"],
  ["top-down", "Top-down"],
] as const;

const ZOOMS = [0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3];

interface Props {
  hasEnhanced: boolean;
  zoom: number;
  fits: boolean;
  setZoom: (zoom: Zoom) => void;
  hint?: string;
}

export function TreeToolbar({ hasEnhanced, zoom, fits, setZoom, hint }: Props) {
  const percent = `${Math.round(100 * zoom)}%`;
  const smaller = ZOOMS.findLast((step) => step < zoom);
  const larger = ZOOMS.find((step) => step > zoom);
  const zoomButton = (label: string, text: string, to: number | undefined) => (
    <button
      type="button"
      class="small"
      aria-label={label}
      aria-disabled={to === undefined}
      onClick={() => setZoom(to ?? zoom)}
    >
      {text}
    </button>
  );
  return (
    <div class="controls tree-toolbar">
      <Toggle label="Tree layout" {...bound(treeView)} options={VIEWS} />
      <div class="joined" role="group" aria-label="Zoom">
        {zoomButton("Zoom out", "−", smaller)}
        {zoomButton(`${percent}: reset the zoom`, percent, 1)}
        {zoomButton("Zoom in", "+", larger)}
        <button
          type="button"
          class="small"
          aria-pressed={fits}
          onClick={() => setZoom(fits ? 1 : "fit")}
        >
          Fit
        </button>
      </div>
      {hasEnhanced && (
        <Checkbox
          label="Enhanced arcs"
          checked={showsEnhanced.value}
          onChange={(checked) => (showsEnhanced.value = checked)}
        />
      )}
      <span class="note hint">{hint ?? "Point at a word, or use ← and →, for its columns."}</span>
    </div>
  );
}

/** Until the reader zooms, a tree that is a little too wide shrinks to fit, as far as this. */
const SMALLEST_UNASKED = 0.75;
const LARGEST_FIT = 2;

export type Zoom = number | "fit";

const hasWords = (sentence: DepTree["sentence"]) =>
  sentence && ("tree" in sentence ? sentence.forms : sentence.words).length > 0;

/** The tree's zoom. A fit is worked out again for each `drawing`, and when the window changes. */
export function useZoom(tree: RefObject<DepTree | null>, drawing: readonly unknown[]) {
  const [wanted, setZoom] = useState<Zoom>();
  const [fitting, setFitting] = useState(1);

  useLayoutEffect(() => {
    function measure(): void {
      const element = tree.current;
      const isDrawn = element?.clientHeight && (element.conllu ?? hasWords(element.sentence));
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
