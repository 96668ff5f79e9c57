import { sampleSentences } from "../support/data.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const CURVES = "Parsing accuracy by training tags";

/** Starts a sweep far too long to finish by itself, and waits for its first jobs. */
async function startLongSweep(app: App): Promise<void> {
  await app.choose({ "mine.conllu": sampleSentences(0, 150) });
  await app.goTo("Jackknifing");
  await app.page.getByRole("radio", { name: "Paper" }).check();
  await app.set("Runs", "100");
  await app.button("Run the sweep").click();
  await expect(app.page.locator(".progress")).toContainText(/of 3,801 jobs, about .+ left/);
}

async function jobsDone(app: App, state: string): Promise<number> {
  await expect(app.status).toHaveText(new RegExp(`^${state} after \\d+ of 3,801 jobs`));
  return Number(/\d+/.exec(await app.status.innerText())?.[0]);
}

/** Resumes, and returns the first count of finished jobs that the progress bar shows. */
async function resume(app: App): Promise<number> {
  const firstCount = app.page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new MutationObserver(() => {
          const bar = document.querySelector("progress");
          if (bar && bar.max > 1) resolve(bar.value);
        }).observe(document.body, { subtree: true, attributes: true, childList: true });
      }),
  );
  await app.button("Resume").click();
  return firstCount;
}

test("a sweep goes on from where it was cancelled, or killed", async ({ app, page }) => {
  await startLongSweep(app);
  await app.button("Cancel").click();
  const cancelled = await jobsDone(app, "Cancelled");
  expect((await app.numbers(CURVES)).get("gold tags")).toBeGreaterThan(0);
  expect(await resume(app)).toBeGreaterThanOrEqual(cancelled);

  await page.reload();
  const interrupted = await jobsDone(app, "Interrupted");
  expect(interrupted).toBeGreaterThanOrEqual(cancelled);
  await expect(app.step("The sweep")).toContainText("Data: mine");
  expect((await app.numbers(CURVES)).get("gold tags")).toBeGreaterThan(0);
  expect(await resume(app)).toBe(interrupted);

  await app.set("Runs", "1");
  await expect(app.status).toHaveText("Ready.");
  await expect(page.getByRole("img", { name: "Chart" })).toHaveCount(0);
});

test("finished results come back after a reload, until storage is cleared", async ({
  app,
  page,
}) => {
  await app.choose({ "mine.conllu": sampleSentences(0, 30) });
  await app.planSweep("gold, folds:2", 2);
  await app.run("Run the sweep");
  const rows = await app.rows(CURVES);

  await page.reload();
  await expect(app.status).toHaveText("Finished earlier.");
  expect(await app.rows(CURVES)).toEqual(rows);
  await app.run("Run the sweep");
  await expect(app.status).toContainText("3 jobs from an earlier run");

  page.once("dialog", (dialog) => void dialog.accept());
  await app.button("Clear stored data").click();
  await expect(app.step("The sweep")).toContainText("English sample");
  await expect(app.status).toHaveText("Ready.");
});

test("of two tabs, a reload finds the last to change, and never a blend", async ({ app, page }) => {
  await app.choose({ "first.conllu": sampleSentences(0, 30) });
  await app.planSweep("gold", 1);
  const other = new App(await page.context().newPage());
  await other.page.goto(page.url());
  await expect(other.step("The sweep")).toContainText("Data: first");
  await other.goTo("Start");
  await other.choose({ "second.conllu": sampleSentences(30, 60) });
  await other.button("Remove first.conllu").click();
  await expect(other.page.getByLabel("Role of second.conllu")).toBeVisible();

  await app.run("Run the sweep");
  await page.reload();
  await expect(app.status).toHaveText("Finished earlier.");
  await expect(app.step("The sweep")).toContainText("Data: first.");
});

test("without storage the page says so, and still resumes within the visit", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("denies storage");

  await startLongSweep(app);
  await app.button("Cancel").click();
  const cancelled = await jobsDone(app, "Cancelled");
  expect(await resume(app)).toBeGreaterThanOrEqual(cancelled);
});

// This is what users' browsers hold. If it fails, write an upgrade: never change the test.
test("what version 1 stored opens", async ({ page, site }) => {
  await page.goto(`${site}icon.svg`);
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const request = indexedDB.open("treefold", 1);
        request.onupgradeneeded = () => {
          const results = request.result.createObjectStore("results", { autoIncrement: true });
          results.createIndex("fingerprint", "fingerprint");
          const kept = request.result.createObjectStore("kept");
          const bytes = new TextEncoder().encode(text);
          kept.put([{ name: "old-test.conllu", bytes, role: "train" }], "data.files");
          kept.put(7, "seed");
          kept.put({ preset: "paper", parser: "beam", labelled: false, grid: "" }, "sweep.options");
          kept.put(new Map([["old", { name: "old.proj.conllu", bytes }]]), "sweep.proj");
        };
        request.onsuccess = () => {
          request.result.close();
          resolve(undefined);
        };
      }),
    sampleSentences(0, 30),
  );

  await page.goto(site);
  await expect(page.getByLabel("Role of old-test.conllu")).toHaveValue("train");
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("7");
  await page.goto(`${site}#jackknifing`);
  await expect(page.getByRole("radio", { name: "Paper" })).toBeChecked();
  await expect(page.getByLabel("Parser", { exact: true })).toHaveValue("beam");
  await expect(page.getByText("PROJ tags: for 1 of 1")).toBeVisible();
});
