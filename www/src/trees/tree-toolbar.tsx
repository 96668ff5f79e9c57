import { Checkbox } from "../ui/fields.tsx";
import { Toggle } from "../ui/toggle.tsx";
import type { Zoom } from "./use-zoom.ts";
import { showsEnhanced, treeView } from "./view-settings.ts";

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
}

export function TreeToolbar({ hasEnhanced, zoom, fits, setZoom }: Props) {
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
      <Toggle
        label="Tree layout"
        value={treeView.value}
        options={VIEWS}
        onChange={(view) => (treeView.value = view)}
      />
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
      <span class="note hint">Point at a word, or use ← and →, for its columns.</span>
    </div>
  );
}
