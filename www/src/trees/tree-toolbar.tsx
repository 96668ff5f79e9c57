import { Checkbox } from "../ui/fields.tsx";
import { showsEnhanced, treeView } from "./view-settings.ts";

const VIEWS = [
  ["arcs", "Arcs"],
  ["top-down", "Top-down"],
] as const;

const ZOOMS = [0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3];

interface Props {
  hasEnhanced: boolean;
  zoom: number;
  onZoom: (zoom: number) => void;
  onFit: () => void;
}

export function TreeToolbar({ hasEnhanced, zoom, onZoom, onFit }: Props) {
  const percent = `${Math.round(100 * zoom)}%`;
  const zoomButton = (label: string, text: string, to: number | undefined) => (
    <button
      type="button"
      class="small"
      aria-label={label}
      aria-disabled={to === undefined}
      onClick={() => onZoom(to ?? zoom)}
    >
      {text}
    </button>
  );
  return (
    <div class="controls tree-toolbar">
      <div class="joined" role="group" aria-label="Tree layout">
        {VIEWS.map(([view, text]) => (
          <button
            key={view}
            type="button"
            class="small"
            aria-pressed={treeView.value === view}
            onClick={() => (treeView.value = view)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="joined" role="group" aria-label="Zoom">
        {zoomButton(
          "Zoom out",
          "−",
          ZOOMS.findLast((step) => step < zoom),
        )}
        {zoomButton(`${percent}: reset the zoom`, percent, 1)}
        {zoomButton(
          "Zoom in",
          "+",
          ZOOMS.find((step) => step > zoom),
        )}
        <button type="button" class="small" onClick={onFit}>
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
