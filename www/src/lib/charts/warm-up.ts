import * as Plot from "@observablehq/plot";

/**
 * The first chart takes several times as long as later ones, and would come while the workers have
 * every core. So one is drawn and thrown away while the page waits for its wasm.
 */
export function warmUpCharts(): void {
  const [rows, at] = [[{ name: "a", value: 1 }], { x: "value", y: "name" }];
  Plot.plot({
    x: { grid: true },
    marks: [
      Plot.barX(rows, at),
      Plot.ruleY(rows, at),
      Plot.text(rows, at),
      Plot.tip(rows, Plot.pointerY(at)),
    ],
  });
}
