import path from "node:path";
import { treebanks } from "../support/paths.ts";
import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

test("the sample trains from the keyboard and ends in charts and trees", async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site}?grid=gold,linear:5&runs=1`);
  await expect(app.step("Data")).toContainText("model-labelled");
  await expect(app.status).toHaveText("Ready.");
  // The first summaries come before any tagger is trained, and lack its accuracy.
  const textsWithNaN = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const observer = new MutationObserver(() =>
      seen.push(...(/NaN.*/.exec(document.body.textContent) ?? [])),
    );
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await app.trainButton.press("Enter");
  await app.finished();
  expect(await textsWithNaN.jsonValue()).toEqual([]);
  await expect(app.trainButton).toBeFocused();

  await test.step("the conclusions agree with the numbers", async () => {
    const stages = page.getByRole("list", { name: "Results so far" });
    await expect(stages).toContainText(/Tagger \d\d\.\d%/);
    const ensemble = ((await app.numbers("Parsers")).get("ensemble") ?? NaN).toFixed(1);
    await expect(app.step("Parsers")).toContainText(`right head for ${ensemble}%`);
    await expect(stages).toContainText(`Parsers ${ensemble}%`);

    const jackknifing = app.step("Jackknifing");
    await expect(stages).toContainText("from the parsers’ tagger");
    await expect(
      jackknifing.getByRole("heading", { name: /TnT tagger, [\d.]+% right/ }),
    ).toBeVisible();
    await expect(jackknifing.locator(".illustration .wrong").first()).toBeVisible();
    await expect(jackknifing.getByRole("img", { name: "Chart" })).toHaveCount(2);
    const rows = await app.rows("Jackknifing");
    const [gold, jackknifed] = ["gold tags", "linear 5%"].map((name) =>
      rows.find(([first]) => first === name),
    );
    const conclusion = await jackknifing.locator(".conclusion").first().innerText();
    const [, before, after] = /finds ([\d.]+)%.*finds ([\d.]+)%/.exec(conclusion) ?? [];
    expect(gold).toContain(before);
    expect(jackknifed).toContain(after);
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
      (await trees.locator(".conclusion").innerText()).match(/\d+/g)?.map(Number) ?? [];
    await expect(trees.locator(".word")).toHaveCount(words);
    await expect(trees.locator(".predicted.wrong-head")).toHaveCount(words - right);
  });

  await test.step("the results are back after a reload", async () => {
    const rows = await app.rows("Parsers");
    await app.reload();
    await expect(app.status).toHaveText("Finished earlier.");
    expect(await app.rows("Parsers")).toEqual(rows);
  });
});

test("the tagger's step runs on its own", async ({ app }) => {
  await app.choose({ "mine.conllu": sampleSentences(0, 40) });
  await app.goTo("Tagger");
  await app.run("Train taggers");
  const [least = NaN] = (await app.numbers("Learning curve")).values();
  await expect(app.step("Learning curve")).toContainText(`down to ${least.toFixed(1)}%`);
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
  await expect(page.getByRole("img", { name: "Chart" }).locator("svg")).toHaveCount(3);
  await expect(app.step("Trees").locator(".word").first()).toBeVisible();
});
