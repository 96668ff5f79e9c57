import { defineConfig } from "vite";
import { offline } from "./plugins/offline.ts";
import { policy } from "./plugins/policy.ts";

export default defineConfig({
  // Relative addresses let the page work from any folder of any static host.
  base: "./",
  appType: "mpa",
  worker: { format: "es" },
  plugins: [policy(), offline()],
});
