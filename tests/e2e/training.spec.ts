import path from "node:path";
import { treebanks } from "../../scripts/lib/paths.ts";
import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

test("the sample trains from the keyboard and ends in charts and trees", async ({ app, page }) => {
  await expect(app.step("Data")).toContainText("Model-labelled");
  await app.expectAccessible();
  await app.trainButton.press("Enter");
  await app.finished();
  await expect(app.trainButton).toBeFocused();

  await test.step("the readings agree with the numbers", async () => {
    await expect(app.step("Tagger")).toContainText(/\d\d\.\d% tagging accuracy/);
    const ensemble = (await app.numbers("Parsers")).get("ensemble") ?? NaN;
    await expect(app.step("Parsers")).toContainText(`right head for ${ensemble.toFixed(1)}%`);
    const baseline = (await app.numbers("Jackknifing")).get("gold tags") ?? NaN;
    await expect(app.step("Jackknifing")).toContainText(`gold tags (${baseline.toFixed(1)}%)`);
  });

  await test.step("the charts draw every setting and have tooltips", async () => {
    const settings = await app.numbers("Jackknifing");
    const dots = app.step("Jackknifing").locator("[aria-label=dot] circle");
    await expect(dots).toHaveCount(settings.size - 1);
    await dots.first().hover({ force: true });
    await expect(app.step("Jackknifing").locator("[aria-label=tip]").first()).toContainText(
      "2-fold",
    );

    await page.getByLabel("Test tags").selectOption("gold");
    await expect.poll(() => app.numbers("Jackknifing")).not.toEqual(settings);
  });

  await test.step("sentences can be browsed, and their wrong heads are marked", async () => {
    const trees = app.step("Trees");
    const first = await trees.locator(".sentence").innerText();
    await trees.getByRole("button", { name: "Next sentence" }).click();
    await expect(trees.locator(".sentence")).not.toHaveText(first);

    await trees.getByLabel("Order").selectOption("worst");
    const [right = NaN, words = NaN] =
      (await trees.locator(".reading").innerText()).match(/\d+/g)?.map(Number) ?? [];
    await expect(trees.locator(".word")).toHaveCount(words);
    await expect(trees.locator(".predicted.wrong-head")).toHaveCount(words - right);
  });

  await test.step("the results are accessible and fit a phone", async () => {
    for (const fold of await page.locator("summary").all()) await fold.click();
    await app.expectAccessible();
    await page.setViewportSize({ width: 360, height: 640 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the Hungarian treebank goes from the upload control to charts and trees", async ({
  app,
  page,
}) => {
  test.skip(!treebanks, "needs the treebanks");
  const roles = ["train", "dev", "test"];
  await app.choose(roles.map((role) => path.join(treebanks ?? "", `ud-1.2/hu-ud-${role}.conllu`)));
  for (const role of roles) {
    await expect(page.getByLabel(`Role of hu-ud-${role}.conllu`)).toHaveValue(role);
  }
  await app.setRuns(1);
  await app.train();

  expect((await app.numbers("Parsers")).get("ensemble")).toBeGreaterThan(70);
  expect((await app.numbers("Jackknifing")).get("gold tags")).toBeGreaterThan(68);
  await expect(page.getByRole("img", { name: /chart/ }).locator("svg")).toHaveCount(3);
  await expect(app.step("Trees").locator(".word").first()).toBeVisible();
});

test("cancelling keeps the results so far, and the page can train again", async ({ app, page }) => {
  await app.setRuns(20);
  await app.trainButton.click();
  await expect(app.step("Jackknifing").getByRole("img").first()).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();

  await expect(app.status).toHaveText(/^Cancelled after \d+ parser/);
  expect((await app.numbers("Jackknifing")).size).toBeGreaterThan(0);

  await app.choose({ "small.conllu": sampleSentences(0, 40) });
  await expect(page.getByRole("img", { name: /chart/ })).toHaveCount(0);
  await app.setRuns(1);
  await app.train();
});
