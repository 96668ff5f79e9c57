import { defineConfig } from "vite";
import { leanPlot } from "./plugins/lean-plot.ts";
import { offline } from "./plugins/offline.ts";
import { packed } from "./plugins/packed.ts";
import { policy } from "./plugins/policy.ts";

export default defineConfig({
  // Relative addresses let the page work from any folder of any static host.
  base: "./",
  appType: "mpa",
  // Splitting would save nothing: the first visit stores all of the page for offline use.
  build: { chunkSizeWarningLimit: 600 },
  worker: { format: "es" },
  plugins: [leanPlot(), packed(), policy(), offline()],
});
