import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import { build, createServer, type InlineConfig, preview } from "vite";
import { PARSED, sampleSentences } from "../support/data.ts";
import { example } from "../support/examples.ts";
import { findChromium } from "../support/paths.ts";

const APP = `
  import { Treefold } from "treefold";
  import "treefold/dep-tree";
  const file = { name: "a", bytes: new TextEncoder().encode(${JSON.stringify(sampleSentences(0, 20))}) };
  const treefold = new Treefold();
  const output = document.createElement("output");
  output.textContent = await treefold
    .run({ kind: "training", files: [file], settings: { parser: "greedy", tags: "gold" } })
    .then(({ model }) => treefold.parse(model, file), String);
  if (customElements.get("dep-tree")) document.body.append(output);`;

const html = (head: string) => `<!doctype html>${head}<script type="module" src="app.js"></script>`;

/** Trains and parses in a page: under Vite with no configuration, and with no bundler at all. */
export async function checkInBrowser(project: string): Promise<void> {
  const write = (name: string, text: string) => writeFile(path.join(project, name), text);
  await write("app.js", APP);
  await write("index.html", html(""));
  await write("plain.html", html(example("docs/javascript.md", "html", "importmap")));

  const address = { host: "127.0.0.1", port: 0 };
  const app: InlineConfig = { root: project, logLevel: "warn", server: address, preview: address };
  const SITES = {
    "Vite's development server": async () => (await createServer(app)).listen(),
    "a Vite build": () => build(app).then(() => preview(app)),
    // A preview serves its folder's files as they are.
    "a plain script": () => preview({ ...app, logLevel: "error", build: { outDir: "." } }),
  };

  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const [name, serve] of Object.entries(SITES)) {
      const server = await serve();
      const url = `${server.resolvedUrls?.local[0]}${name === "a plain script" ? "plain.html" : ""}`;
      assert.match(
        await outputOf(await browser.newPage(), url).finally(() => server.close()),
        PARSED,
      );
      console.error(`It works in ${name}.`);
    }
  } finally {
    await browser.close();
  }
}

async function outputOf(page: Page, url: string): Promise<string> {
  page.on("pageerror", (error) => console.error(error));
  await page.goto(url);
  return (await page.locator("output").textContent({ timeout: 120_000 })) ?? "";
}
