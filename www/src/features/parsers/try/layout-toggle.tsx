import { Toggle } from "../../../lib/controls/fields.tsx";
import { byLine, layout } from "./state.ts";

const LAYOUTS = [
  ["text", "Running text"],
  ["lines", "One sentence a line"],
] as const;

/** Typed text and files share this setting. */
export function LayoutToggle({ label }: { label: string }) {
  return (
    <Toggle
      label={label}
      value={layout.value}
      options={LAYOUTS}
      onChange={(chosen) => (byLine.value = chosen === "lines")}
    />
  );
}
