import path from "node:path";
import { treebanks } from "../../scripts/lib/paths.ts";
import { expect, test } from "./fixtures.ts";

test("the sample trains from the keyboard and ends in charts and trees", async ({ app }) => {
  await expect(app.step("Data")).toContainText("Model-labelled");
  await app.planSweep("gold, folds:10, linear:5", 1);
  await app.goTo("Start");
  await app.trainButton.press("Enter");
  await app.finished();
  await expect(app.trainButton).toBeFocused();

  await test.step("the readings agree with the numbers", async () => {
    await expect(app.step("Tagger")).toContainText(/\d\d\.\d% tagging accuracy/);
    const ensemble = (await app.numbers("Parsers")).get("ensemble") ?? NaN;
    await expect(app.step("Parsers")).toContainText(`right head for ${ensemble.toFixed(1)}%`);
    const least = (await app.numbers("Tagger")).get("1%") ?? NaN;
    await expect(app.step("Tagger")).toContainText(`down to ${least.toFixed(1)}%`);
    await expect(app.step("Jackknifing").getByRole("img", { name: "Chart" })).toHaveCount(2);
  });

  await test.step("every parser is in the chart and among the trees", async () => {
    const names = [...(await app.numbers("Parsers")).keys()];
    expect(names).toEqual(expect.arrayContaining(["second-order", "beam", "neural", "ensemble"]));
    await expect(app.step("Trees").getByLabel("Parser").locator("option")).toHaveText(names);
    const ticks = app.step("Parsers").locator("[aria-label='y-axis tick label'] text");
    await expect(ticks).toHaveCount(names.length);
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

  await app.expectAccessible();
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
  await app.set("Parsers to train", "first-order");
  await app.planSweep("gold", 1);
  await app.goTo("Start");
  await app.run("Train and compare");

  expect((await app.numbers("Parsers")).get("first-order")).toBeGreaterThan(68);
  await expect(app.step("Parsers")).toContainText("The first-order parser finds");
  expect((await app.numbers("Jackknifing")).get("gold tags")).toBeGreaterThan(68);
  await expect(page.getByRole("img", { name: "Chart" }).locator("svg")).toHaveCount(4);
  await expect(app.step("Trees").locator(".word").first()).toBeVisible();
});
