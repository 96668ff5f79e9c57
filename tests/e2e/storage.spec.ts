import type { Page } from "@playwright/test";
import { sampleSentences } from "../support/data.ts";
import { App, writesEnded } from "./app.ts";
import { expect, test } from "./fixtures.ts";
import { RELEASED_TABLES, storeVersion2 } from "./stored-database.ts";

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
    await app.button("Replace mine.conllu with it").click();
    await app.goTo("Tagger");
    await expect(app.status).toHaveText("Ready.");
    await app.goTo("Data");
    await app.choose({ "mine.conllu": sampleSentences(0, 30) });
    await app.button("Replace mine.conllu with it").click();
    await app.goTo("Tagger");
    await expect(app.status).toHaveText("Finished earlier.");
    await app.goTo("Jackknifing");
  });

  await page.evaluate(() =>
    Promise.all(["/some/folder/", "/other/"].map((it) => caches.open(`treefold-data ${it}`))),
  );
  page.once("dialog", (dialog) => void dialog.accept());
  await app.button("Clear stored data").click();
  await expect(app.step("The sweep")).toContainText("English sample");
  await expect(app.status).toHaveText("Ready.");
  await expect(page.getByLabel("Own grid")).toHaveValue("");
  expect(await page.evaluate(() => caches.keys())).toEqual(["treefold-data /other/"]);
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

const roleOf = ({ page }: App, file: string) => page.getByLabel(`Role of ${file}`);
const sampleIn = ({ page }: App) => page.getByText("English sample").first();

async function addFile(app: App, name: string, from: number): Promise<void> {
  await app.choose({ [name]: sampleSentences(from, from + 20) });
  await expect(roleOf(app, name)).toBeVisible();
  await app.page.evaluate(writesEnded);
}

async function openTab(beside: Page, address: string): Promise<App> {
  const app = new App(await beside.context().newPage());
  await app.page.goto(address);
  await expect(app.status).toHaveText("Ready.");
  return app;
}

test("tabs follow each other's files, and keep their own settings", async ({ app, page, site }) => {
  const older = await openTab(page, site);
  await addFile(app, "first.conllu", 0);
  await app.set("Seed", "7");
  await expect(roleOf(older, "first.conllu")).toBeVisible();
  await older.page.getByLabel("to train").selectOption("beam", { force: true });
  await addFile(older, "second.conllu", 20);
  await expect(roleOf(app, "second.conllu")).toBeVisible();
  await expect(older.page.getByLabel("Seed", { exact: true })).toHaveValue("1");

  await page.goto(site);
  await expect(roleOf(app, "first.conllu")).toBeVisible();
  await expect(roleOf(app, "second.conllu")).toBeVisible();
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("7");
  await expect(page.getByLabel("to train")).toHaveValue("beam");

  older.page.once("dialog", (dialog) => void dialog.accept());
  await older.button("Clear stored data").click();
  await expect(sampleIn(app)).toBeVisible();
});

test("a run outlasts another tab's upload, and neither tab's file is lost", async ({
  app,
  page,
  site,
}) => {
  await startLongSweep(app);
  const other = await openTab(page, site);
  await addFile(other, "theirs.conllu", 40);
  await expect(app.button("Use the changed files")).toBeVisible();
  await app.button("Cancel").click();
  await jobsDone(app, "Cancelled");

  await app.goTo("Start");
  await addFile(app, "later.conllu", 60);
  await expect(roleOf(app, "theirs.conllu")).toHaveCount(0);
  await app.button("Use the changed files").click();
  for (const tab of [app, other]) await expect(roleOf(tab, "")).toHaveCount(3);
});

test("two folders of one host keep their data apart", async ({ app, page, site }) => {
  const second = new URL("../second/", site).href;
  await page.context().route(`${second}**`, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(second, site) });
    await route.fulfill({ response });
  });
  await addFile(app, "first.conllu", 0);
  const other = await openTab(page, second);
  await expect(roleOf(other, "")).toHaveCount(0);
  await addFile(other, "second.conllu", 20);
  other.page.once("dialog", (dialog) => void dialog.accept());
  await other.button("Clear stored data").click();
  await expect(sampleIn(other)).toBeVisible();

  await app.reload();
  await expect(roleOf(app, "first.conllu")).toBeVisible();
  await expect(roleOf(app, "")).toHaveCount(1);
});

test("a lost connection is opened again", async ({ app, page, site }) => {
  await test.step("after the browser has closed it", async () => {
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(site);
    await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await app.choose({ "first.conllu": sampleSentences(0, 20) });
    await openTab(page, site).then((tab) => expect(roleOf(tab, "first.conllu")).toBeVisible());
  });

  await test.step("after it has failed without notice, as in Safari", async () => {
    await page.evaluate(() => {
      const { prototype } = IDBDatabase;
      const original = Object.getOwnPropertyDescriptor(prototype, "transaction") ?? {};
      prototype.transaction = () => {
        Object.defineProperty(prototype, "transaction", original);
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      };
    });
    await addFile(app, "second.conllu", 20);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await app.reload();
    await expect(roleOf(app, "second.conllu")).toBeVisible();
  });
});

test("the page starts while its database is blocked, and stores once it opens", async ({
  page,
  site,
}) => {
  // A deletion waits for a connection that does not close, and every opening waits behind it.
  const blocker = await page.context().newPage();
  await blocker.goto(`${site}icon.svg`);
  await blocker.evaluate(
    (name) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name);
        request.onsuccess = () => {
          Object.assign(window, { held: request.result });
          indexedDB.deleteDatabase(name).onblocked = resolve;
        };
      }),
    `treefold ${new URL(site).pathname}`,
  );
  const app = new App(page);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("has not opened the stored data yet");
  await app.choose({ "mine.conllu": sampleSentences(0, 20) });
  await expect(roleOf(app, "mine.conllu")).toBeVisible();

  await blocker.close();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app.reload();
  await expect(roleOf(app, "mine.conllu")).toBeVisible();
});

test("persistent storage is asked for once the user has a file", async ({ app, page }) => {
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked);
  await page.addInitScript("navigator.storage.persist = () => persist()");
  await page.reload();
  await expect(app.status).toHaveText("Ready.");
  await app.set("Seed", "7");
  expect(asked).toBe(0);
  await addFile(app, "mine.conllu", 0);
  await expect.poll(() => asked).toBe(1);
});

// This is what users' browsers hold. If it fails, write an upgrade: never change the fixture.
test("what release 0.1.0 stored opens whole", async ({ page, site }) => {
  await page.goto(`${site}icon.svg`);
  await storeVersion2(page);
  const app = new App(page);
  await page.goto(site);
  await expect(roleOf(app, "old-train.conllu")).toHaveValue("train");
  await expect(roleOf(app, "extra.conllu")).toHaveValue("test");
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("7");
  const visit = (view: string) => page.evaluate((view) => void (location.hash = view), view);

  for (const [view, title] of Object.entries({
    tagger: "Learning curve",
    parsers: "Parsers and their ensemble",
    jackknifing: CURVES,
    "finding-p": "The p that matches",
    ensemble: "What the weights gain",
    combine: "What the weights gain",
    audit: "Suspects",
    projection: "Projected tags",
    transfer: "From each language to each other",
  })) {
    await test.step(`the result of #${view}`, async () => {
      await visit(view);
      await expect(page.locator(`nav [aria-current][href="#${view}"]`).last()).toBeVisible();
      await expect(app.status).toHaveText("Finished earlier.");
      const figures = (rows: string[][] = []) =>
        rows
          .flat()
          .join(" ")
          .match(/\d+(\.\d+)?/g) ?? [];
      await expect
        .poll(async () => figures(await app.rows(title)))
        .toEqual(expect.arrayContaining(figures(RELEASED_TABLES[view])));
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }

  await test.step("the model, the text and its edits", async () => {
    await visit("try");
    await expect(page.locator(".word").nth(3).locator(".of-upos")).toHaveText("NOUN");
    const conllu = await app.download(app.step("Try a sentence"), "The whole text");
    expect(conllu.match(/^3\tn't\t.*\n4\tsing\t_\tNOUN/gm)).toHaveLength(2);
  });

  await test.step("once cleared it stays away, and the old database goes only if wanted", async () => {
    await visit("train");
    for (const removesOld of [false, true]) {
      page.removeAllListeners("dialog").on("dialog", (dialog) => {
        const refuses = dialog.message().includes("earlier release") && !removesOld;
        void (refuses ? dialog.dismiss() : dialog.accept());
      });
      await Promise.all([page.waitForEvent("load"), app.button("Clear stored data").click()]);
      await expect(sampleIn(app)).toBeVisible();
      await expect(roleOf(app, "")).toHaveCount(0);
      const names = (await page.evaluate(() => indexedDB.databases())).map(({ name }) => name);
      expect(names.includes("treefold")).toBe(!removesOld);
    }
  });
});
