import { defineConfig } from "vite";
import { offline } from "./plugins/offline.ts";
import { policy } from "./plugins/policy.ts";

export default defineConfig({
  // Relative addresses let the page work from any folder of any static host.
  base: "./",
  appType: "mpa",
  // What the start needs is one file. The rest is split by view.
  build: {
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
    },
  },
  worker: { format: "es" },
  plugins: [policy(), offline()],
});
