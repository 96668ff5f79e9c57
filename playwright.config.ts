import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/paths.ts";

export default defineConfig({
  testDir: "tests/e2e",
  // The limits only catch hangs: no test depends on speed.
  workers: 2,
  timeout: 15 * 60_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    // A service worker would hide requests from `page.route`. Its own test allows it.
    serviceWorkers: "block",
    // Clicks need not wait for scrolling to end.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium() },
  },
});
