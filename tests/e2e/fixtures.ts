import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { root } from "../support/paths.ts";
import { App } from "./app.ts";

export { expect };

export const test = base.extend<{ app: App; watchPage: undefined }, { site: string }>({
  /** The built page, served from a sub-path as a static host might. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const server = await preview({
        root: path.join(root, "www"),
        base: "/some/folder/",
        preview: { host: "127.0.0.1", port: 0 },
      });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Fails any test in which the page throws, breaks its security policy, or sends anything anywhere. */
  watchPage: [
    async ({ page, site }, use) => {
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      });
      page.on("request", (request) => {
        const fetchesOwnFile = request.method() === "GET" && request.url().startsWith(site);
        if (!fetchesOwnFile) faults.push(`${request.method()} ${request.url()}`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  async app({ page, site }, use) {
    await page.goto(site);
    const app = new App(page);
    await expect(app.status).toHaveText("Ready.");
    await use(app);
  },
});
