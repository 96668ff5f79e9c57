// What a visitor meets: the bytes, the wait for a first result, and whether the page stalls.
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, expect, type Page } from "@playwright/test";
import { type Plugin, preview } from "vite";
import { root } from "../lib/paths.ts";
import { announce } from "../lib/shell.ts";

const LARGE_TREEBANK_BYTES = 15e6;
const PATIENCE = 120_000;

export interface PageFigures {
  firstVisitKilobytes: number;
  firstResultSeconds: number;
  /** In milliseconds. Browsers report no task under 50, so 0 stands for less than that. */
  longestTask: { training: number; loading: number };
}

/** Visits the built page with an empty cache. Copies of `treebank` make up the large file. */
export async function measurePage(browser: Browser, treebank: string): Promise<PageFigures> {
  announce("The page");
  const sent: string[] = [];
  const server = await preview({
    root: path.join(root, "www"),
    plugins: [noting(sent)],
    preview: { host: "127.0.0.1", port: 0 },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  try {
    const status = page.getByRole("status");
    const button = (name: string | RegExp) => page.getByRole("button", { name });
    const ready = () => expect(status).toHaveText("Ready.", { timeout: PATIENCE });
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await ready();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));

    let firstResultSeconds = NaN;
    const training = await longestTask(page, async () => {
      const began = performance.now();
      await button("Train and compare").click();
      for (const result of ["dep-tree svg", ".chart svg"]) {
        await page.locator(`.run-bar ~ * ${result}`).first().waitFor();
      }
      firstResultSeconds = (performance.now() - began) / 1000;
      await expect(status).toHaveText(/^Finished/, { timeout: PATIENCE });
    });
    const firstVisitKilobytes = (await gzippedBytes(sent)) / 1000;

    const large = await copiesOf(treebank);
    const loading = await longestTask(page, async () => {
      const chooser = page.waitForEvent("filechooser");
      await button(/^(Choose|Add) file/).click();
      await (await chooser).setFiles(large);
      await page.getByText(path.basename(large)).first().waitFor();
      await ready();
    });
    return { firstVisitKilobytes, firstResultSeconds, longestTask: { training, loading } };
  } finally {
    await page.close();
    await server.close();
  }
}

/** Lists each file that the server sends, to the page or to its workers, as often as it is sent. */
function noting(sent: string[]): Plugin {
  return {
    name: "note-responses",
    configurePreviewServer({ middlewares }) {
      middlewares.use(({ url = "" }, response, next) => {
        response.on("finish", () => {
          if (response.statusCode === 200) sent.push(url === "/" ? "index.html" : url);
        });
        next();
      });
    },
  };
}

async function gzippedBytes(files: string[]): Promise<number> {
  const contents = await Promise.all(
    files.map((file) => readFile(path.join(root, "www/dist", file))),
  );
  return contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
}

async function longestTask(page: Page, action: () => Promise<void>): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) => {
      seen.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return seen;
  });
  await action();
  await page.waitForTimeout(1000); // What the action's end sets off counts too.
  return Math.max(...(await durations.jsonValue()));
}

/** On disk, since Playwright would decode a buffer on the page's main thread. */
async function copiesOf(treebank: string): Promise<string> {
  const bytes = await readFile(treebank);
  const large = path.join(root, "target/large-train.conllu");
  await writeFile(large, Array<Buffer>(Math.ceil(LARGE_TREEBANK_BYTES / bytes.length)).fill(bytes));
  return large;
}
