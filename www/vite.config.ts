import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page work from any folder of any static host.
  base: "./",
  appType: "mpa",
  worker: { format: "es" },
});
