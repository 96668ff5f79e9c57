import { sampleSentences } from "../support/data.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const CURVES = "Parsing accuracy by training tags";

/** Starts a sweep far too long to finish by itself, and waits for its first jobs. */
async function startLongSweep(app: App): Promise<void> {
  await app.choose({ "mine.conllu": sampleSentences(0, 40) });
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

  await app.reload();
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

  await app.reload();
  await expect(app.status).toHaveText("Finished earlier.");
  expect(await app.rows(CURVES)).toEqual(rows);
  await app.run("Run the sweep");
  await expect(app.status).toContainText("3 jobs from an earlier run");

  await test.step("each result is found by its files and settings", async () => {
    await app.set("Runs", "3");
    await expect(app.status).toHaveText("Ready.");
    await app.set("Runs", "2");
    await expect(app.status).toHaveText("Finished earlier.");

    await app.goTo("Tagger");
    await app.run("Train taggers");
    await app.goTo("Data");
    await app.choose({ "mine.conllu": sampleSentences(0, 30).replace("\tbook\t", "\tbuck\t") });
    await app.goTo("Tagger");
    await expect(app.status).toHaveText("Ready.");
    await app.goTo("Data");
    await app.choose({ "mine.conllu": sampleSentences(0, 30) });
    await app.goTo("Tagger");
    await expect(app.status).toHaveText("Finished earlier.");
    await app.goTo("Jackknifing");
  });

  await page.evaluate(() => Promise.all([caches.open("treefold-data-1"), caches.open("other")]));
  page.once("dialog", (dialog) => void dialog.accept());
  await app.button("Clear stored data").click();
  await expect(app.step("The sweep")).toContainText("English sample");
  await expect(app.status).toHaveText("Ready.");
  await expect(page.getByLabel("Own grid")).toHaveValue("");
  expect(await page.evaluate(() => caches.keys())).toEqual(["other"]);
});

test("a change is kept even if the page is left before it hears so", async ({ app, site }) => {
  await app.set("Seed", "7");
  const seed = app.page.getByLabel("Seed", { exact: true });
  await seed.fill("8");
  const left = app.page.waitForEvent("load");
  await seed.evaluate((field, address) => {
    field.blur();
    setTimeout(() => {
      location.href = address;
      for (const start = performance.now(); performance.now() - start < 200;);
    });
  }, site);
  await left;
  await expect(seed).toHaveValue("8");
});

test("when storage is full the page says so, and still shows the result", async ({ app, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.choose({ "mine.conllu": sampleSentences(0, 30) });
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await app.goTo("Tagger");
  await app.run("Train taggers");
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
  await app.reload();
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
