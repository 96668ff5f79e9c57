import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Plot's tips follow a pointer that stays. A finger lifts, and its tap may redraw the chart. So the
 * tip of the tapped place is kept until a press elsewhere. Returns what to call after each redraw.
 */
export function useTappedTip(chart: RefObject<HTMLElement | null>): () => void {
  /** From the chart's corner, since a tap may scroll the page too. */
  const tapped = useRef<{ x: number; y: number }>(undefined);

  function tell(type: string, init: PointerEventInit): void {
    chart.current?.querySelector("svg")?.dispatchEvent(new PointerEvent(type, init));
  }

  function restore(): void {
    const [place, box] = [tapped.current, chart.current?.getBoundingClientRect()];
    if (place && box) tell("pointermove", { clientX: box.x + place.x, clientY: box.y + place.y });
  }

  useEffect(() => {
    function follow({ target, pointerType, clientX, clientY }: PointerEvent): void {
      const element = chart.current;
      if (pointerType !== "mouse" && target instanceof Node && element?.contains(target)) {
        const { x, y } = element.getBoundingClientRect();
        tapped.current = { x: clientX - x, y: clientY - y };
        restore();
      } else if (tapped.current) {
        tapped.current = undefined;
        // Plot hides a tip only when a mouse leaves.
        tell("pointerleave", { pointerType: "mouse" });
      }
    }
    // On the way down, because clickable marks stop the event.
    document.addEventListener("pointerdown", follow, true);
    return () => document.removeEventListener("pointerdown", follow, true);
  }, []);

  return () => {
    restore();
    // Plot draws the tip in the next frame.
    if (tapped.current) requestAnimationFrame(() => revealTip(chart.current));
  };
}

/** Plot keeps a tip within its chart, which may be wider than the screen. The page never moves. */
function revealTip(chart: HTMLElement | null): void {
  const scroller = chart?.closest(".scroller");
  const tip = chart?.querySelector("[aria-label=tip] path")?.getBoundingClientRect();
  if (!scroller || !tip) return;
  const { left, right } = scroller.getBoundingClientRect();
  scroller.scrollBy(Math.max(0, tip.right - right) + Math.min(0, tip.left - left), 0);
}
