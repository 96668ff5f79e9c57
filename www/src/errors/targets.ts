import type * as Plot from "@observablehq/plot";
import type { Item, Picking } from "./aspect.ts";

/** The options of a mark with one unseen shape for each item, which takes clicks and shows the pick. */
export const targets = (items: readonly Item[], { picked, onClick }: Picking) =>
  ({
    fill: "none",
    pointerEvents: "all",
    className: "targets",
    render(indices, scales, values, dimensions, context, next) {
      const group = next?.(indices, scales, values, dimensions, context) ?? null;
      for (const [place, shape] of [...(group?.children ?? [])].entries()) {
        const item = items[indices[place] ?? -1];
        if (!item) continue;
        shape.classList.toggle("picked", item === picked);
        // Plot would pin its tooltip, which then hides the neighbours.
        shape.addEventListener("pointerdown", (event) => event.stopPropagation());
        shape.addEventListener("click", () => onClick(item));
      }
      return group;
    },
  }) satisfies Plot.MarkOptions;
