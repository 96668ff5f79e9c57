import type { Page } from "@playwright/test";
import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

const FILES = {
  "my-train.conllu": sampleSentences(0, 40),
  "my-test.conllu": sampleSentences(40, 50),
};

/** Cancels as soon as a first report is on show, however quick the run is. */
const cancelOnProgress = (page: Page) =>
  page.locator(".run-bar").evaluate((bar) => {
    const observer = new MutationObserver(() => {
      if (!/\d of \d/.test(bar.querySelector(".progress")?.textContent ?? "")) return;
      observer.disconnect();
      bar.querySelector("button")?.click();
    });
    observer.observe(bar, { subtree: true, childList: true, characterData: true });
  });

test("a cancelled rerun leaves the finished result", async ({ app, page }) => {
  await app.choose(FILES);
  for (const [view, action, step] of [
    ["ensemble", "Train the ensemble", "What the weights gain"],
    ["audit", "Audit the treebank", "Suspects"],
  ] as const) {
    await page.evaluate((view) => (location.hash = view), view);
    await app.run(action);
    const finished = await app.rows(step);
    expect(finished).not.toEqual([]);
    await cancelOnProgress(page);
    await app.button(action).click();
    await expect(app.status).toHaveText("Cancelled. The finished result stays.");
    expect(await app.rows(step)).toEqual(finished);
  }
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("the first tap after typing a seed starts the run", async ({ app, page }) => {
    await app.choose(FILES);
    await app.goTo("Audit");
    await page.setViewportSize({ width: 390, height: 800 });
    await page.getByText("Advanced settings").click();
    await expect(app.status).toHaveText("Ready.");
    await page.getByLabel("Seed").fill("7");
    await app.button("Audit the treebank").tap();
    await expect(app.status).toHaveText(/^Finished in/);
    await expect(page).toHaveURL(/seed=7/);
  });

  test("the first press after typing runs with what was typed", async ({ app, page }) => {
    await app.choose(FILES);
    await page.evaluate(() => (location.hash = "finding-p"));
    await app.run("Recommend p");
    const [field, button] = [
      page.getByLabel("Expected tagging accuracy"),
      app.button("Recommend p"),
    ];

    for (const [accuracy, width] of [
      ["70", 1280],
      ["60", 390],
    ] as const) {
      await page.setViewportSize({ width, height: 800 });
      await field.fill(accuracy);
      // From here, the page must scroll back when the commit clears the result.
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      const before = await button.boundingBox();
      const [x, y] = [(before?.x ?? 0) + 20, (before?.y ?? 0) + 10];
      if (width === 390) {
        await page.touchscreen.tap(x, y);
      } else {
        await page.mouse.move(x, y);
        await page.mouse.down();
        expect(await button.boundingBox()).toEqual(before);
        await page.mouse.up();
      }
      await expect(page).toHaveURL(new RegExp(`accuracy=${accuracy}`));
      await expect(app.status).toHaveText(/^Finished in/);
      await expect(page.locator(".conclusion").first()).toContainText(accuracy);
    }
  });
});
