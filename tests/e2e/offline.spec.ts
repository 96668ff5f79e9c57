import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { root } from "../../scripts/lib/paths.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

/** Makes a built page into another release: every file gets a new name, and the old ones go. */
async function release(folder: string): Promise<void> {
  const names = await readdir(path.join(folder, "assets"));
  const scripts = names.filter((name) => name.endsWith(".js")).map((name) => `assets/${name}`);
  for (const file of ["index.html", "service-worker.js", ...scripts]) {
    const text = await readFile(path.join(folder, file), "utf8");
    const renamed = names.reduce((text, name) => text.replaceAll(name, `next-${name}`), text);
    await writeFile(path.join(folder, file), renamed.replace(/id:"([\da-f]{16})"/, 'id:"next"'));
  }
  for (const name of names) {
    await rename(path.join(folder, "assets", name), path.join(folder, "assets", `next-${name}`));
  }
}

const isNext = async (page: Page) =>
  (await page.locator("script[src]").getAttribute("src"))?.includes("next-");

const workers = (page: Page) =>
  page.evaluate(async () => {
    const { active, waiting } = await navigator.serviceWorker.ready;
    return [active?.state, waiting?.state];
  });

test("after one visit the page works offline, and a release replaces it whole", async ({
  browser,
}) => {
  const outDir = test.info().outputPath("site");
  await cp(path.join(root, "www/dist"), outDir, { recursive: true });
  const server = await preview({
    configFile: false,
    base: "/course/",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0, headers: { "Cache-Control": "no-store" } },
  });
  const site = server.resolvedUrls?.local[0] ?? "";
  const context = await browser.newContext({ serviceWorkers: "allow" });
  async function visit(link: string): Promise<App> {
    const app = new App(await context.newPage());
    await app.page.goto(site + link);
    await expect(app.status).toHaveText("Ready.");
    return app;
  }

  const old = await visit("?seed=1&parser=greedy&tags=gold#parsers");
  await expect.poll(() => workers(old.page)).toEqual(["activated", undefined]);

  await release(outDir);
  const online = await visit("");
  expect(await isNext(online.page)).toBe(true);
  await expect.poll(() => workers(online.page)).toEqual(["activated", "installed"]);
  await server.close();

  await test.step("a tab of the old release still finds its files", async () => {
    const files = await old.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(files.join()).toContain(".wasm");
    await old.page.evaluate((files) => Promise.all(files.map((file) => fetch(file))), files);
  });

  await test.step("a link opens the new release offline, and it trains", async () => {
    const offline = await visit("?seed=2&parser=greedy&tags=gold#parsers");
    expect(await isNext(offline.page)).toBe(true);
    await offline.run("Train and compare");
  });

  await test.step("the old release goes once its tabs have closed", async () => {
    await Promise.all(context.pages().map((page) => page.close()));
    await expect(async () => {
      const { page } = await visit("#tagger");
      const names = await page.evaluate(() => caches.keys());
      await page.close();
      expect(names.filter((name) => name.startsWith("treefold-page"))).toEqual([
        `treefold-page ${site} next`,
      ]);
    }).toPass();
  });
  await context.close();
});
