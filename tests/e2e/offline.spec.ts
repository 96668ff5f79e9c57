import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { root } from "../support/paths.ts";
import { writeServiceWorker } from "../../www/plugins/offline.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

/** Makes a built page into another release: every file gets a new name, and the old ones go. */
async function release(folder: string): Promise<void> {
  const names = await readdir(path.join(folder, "assets"));
  const scripts = names.filter((name) => name.endsWith(".js")).map((name) => `assets/${name}`);
  for (const file of ["index.html", ...scripts]) {
    const text = await readFile(path.join(folder, file), "utf8");
    const renamed = names.reduce((text, name) => text.replaceAll(name, `next-${name}`), text);
    await writeFile(path.join(folder, file), renamed);
  }
  for (const name of names) {
    await rename(path.join(folder, "assets", name), path.join(folder, "assets", `next-${name}`));
  }
  await writeServiceWorker(folder);
}

const isNext = async (page: Page) =>
  (await page.locator("script[src]").getAttribute("src"))?.includes("next-");

const workers = (page: Page) =>
  page.evaluate(async () => {
    const { active, waiting } = await navigator.serviceWorker.ready;
    return [active?.state, waiting?.state];
  });

const releases = async (page: Page) =>
  (await page.evaluate(() => caches.keys())).filter((name) => name.startsWith("treefold-page"));

/** A copy of the page on a host that lets browsers keep every answer for ten minutes, as GitHub Pages does. */
async function host(browser: Browser) {
  const outDir = test.info().outputPath("site");
  await cp(path.join(root, "www/dist"), outDir, { recursive: true });
  const requests: string[] = [];
  /** A proxy answers for the files that end so. */
  const blocked = new Set<string>();
  const headers = { "Cache-Control": "max-age=600" };
  const server = await preview({
    configFile: false,
    base: "/course/",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0, headers },
    plugins: [
      {
        name: "proxy",
        configurePreviewServer({ middlewares }) {
          middlewares.use(({ url = "", headers: { referer = "" } }, response, next) => {
            requests.push(`${url} ${referer}`);
            if (blocked.has(path.extname(url))) response.writeHead(200, headers).end("<p>Blocked");
            else next();
          });
        },
      },
    ],
  });
  const site = server.resolvedUrls?.local[0] ?? "";
  const context = await browser.newContext({ serviceWorkers: "allow" });
  async function visit(link: string): Promise<App> {
    const app = new App(await context.newPage());
    await app.page.goto(site + link);
    await expect(app.status).toHaveText("Ready.");
    return app;
  }
  return { outDir, server, context, visit, requests, blocked };
}

test("after one visit the page works offline, and a release replaces it whole", async ({
  browser,
}) => {
  const { outDir, server, context, visit, requests } = await host(browser);
  const old = await visit("#parsers?seed=1&parser=greedy&tags=gold");
  await expect.poll(() => workers(old.page)).toEqual(["activated", undefined]);

  const [oldRelease] = await releases(old.page);

  await release(outDir);
  const online = await visit("");
  expect(await isNext(online.page)).toBe(true);
  await expect.poll(() => workers(online.page)).toEqual(["activated", "installed"]);
  await visit("?try-text=confidential");
  expect(requests.join()).not.toContain("confidential");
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
      const names = await releases(page);
      await page.close();
      expect(names).toHaveLength(1);
      expect(names).not.toContain(oldRelease);
    }).toPass();
  });
  await context.close();
});

test("a proxy's block page is never stored as a file of the page", async ({ browser }) => {
  const { server, context, visit, blocked } = await host(browser);
  blocked.add(".svg");
  const { page } = await visit("");
  const outcome = await page.evaluate(async () => {
    const { installing, active } = await navigator.serviceWorker.register("service-worker.js");
    while (installing?.state === "installing") {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return (installing ?? active)?.state;
  });
  expect(outcome).toBe("redundant");
  expect(await releases(page)).toEqual([]);

  // The HTTP cache still holds the block page.
  blocked.clear();
  await expect.poll(async () => workers((await visit("")).page)).toEqual(["activated", undefined]);
  expect(await page.evaluate(async () => (await caches.match("icon.svg"))?.text())).toContain(
    "<svg",
  );
  await context.close();
  await server.close();
});
