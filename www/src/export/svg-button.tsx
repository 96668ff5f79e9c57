import { download } from "./download.ts";

interface Props {
  /** Tells the page's SVG buttons apart for screen readers. */
  of: string;
  /** Without its extension. */
  file: string;
  svg: () => string;
}

export function SvgButton({ of, file, svg }: Props) {
  return (
    <button
      type="button"
      class="small"
      aria-label={`Download as SVG: ${of}`}
      onClick={() => download(`${file}.svg`, svg())}
    >
      ↓ SVG
    </button>
  );
}
