import { conllu, sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";
import { expectPortableDownloads } from "./svg-files.ts";

const numbersIn = (text: string) => text.match(/\d+(\.\d)?/g)?.map(Number) ?? [];

test("trees are compared and saved, and errors lead to their sentences", async ({ app, page }) => {
  await app.goTo("Data");
  await app.choose({
    "a-train.conllu": sampleSentences(0, 20),
    "a-test.conllu": sampleSentences(20, 40),
  });
  await app.goTo("Parsers");
  await app.run("Train and compare");
  const scores = new Map((await app.rows("Parsers")).map(([name, ...cells]) => [name, cells]));
  const trees = app.step("Trees");

  await test.step("one parser stands against another", async () => {
    await trees.getByLabel("Parser").selectOption("beam");
    await trees.getByLabel("Against").selectOption("neural");
    await trees.getByLabel("Order").selectOption("disputed");
    await expect(trees.locator(".conclusion")).toContainText("differ on");
    const [right = NaN, words = NaN, rivalRight = NaN, disputed = NaN] = numbersIn(
      await trees.locator(".conclusion").innerText(),
    );
    await expect(trees.locator(".predicted.wrong-head")).toHaveCount(
      2 * words - right - rivalRight,
    );
    await expect(trees.locator(".word[aria-current]")).toHaveCount(disputed);

    await app.button("Top-down").click();
    await expect(trees.locator(".arc .form")).toHaveCount(2 * words);
    await app.button("Arcs").click();
    const width = async () => (await trees.locator("dep-tree svg").boundingBox())?.width ?? NaN;
    await app.button("reset the zoom").click();
    await expect(app.button("reset the zoom")).toHaveText("100%");
    const before = await width();
    await app.button("Zoom in").click();
    await expect.poll(width).toBeCloseTo(1.25 * before, 0);
    await trees.getByRole("button", { name: "Fit" }).click();
    await page.setViewportSize({ width: 500, height: 720 });
    await app.button("Next sentence").click();
    await expect(page).toHaveURL(/shown-against=neural&shown-order=disputed&shown-sentence=2/);
    const room = (await trees.locator("dep-tree").boundingBox())?.width ?? NaN;
    await expect.poll(width).toBeCloseTo(room, -1);
    await app.button("Previous sentence").click();
    await page.setViewportSize({ width: 1280, height: 720 });

    expect(await app.download(trees, "SVG")).toContain("Above: beam. Below: neural.");
    expect((await app.download(trees, "PNG")).slice(1, 4)).toBe("PNG");
    expect((await app.download(trees, "TikZ")).match(/\\dep(edge|root)/g)).toHaveLength(2 * words);
    expect((await app.download(trees, "CoNLL-U")).match(/^\d+\t/gm)).toHaveLength(words);
    await expectPortableDownloads(page);
  });

  await test.step("all of a parser's trees download, and score as its row says", async () => {
    const all = await app.download(trees, "All test trees of beam");
    expect(all).toContain(await app.download(trees, "CoNLL-U"));
    const rows = (text: string) => text.match(/^\d+\t.*/gm)?.map((line) => line.split("\t")) ?? [];
    const [ours, gold] = [rows(all), rows(sampleSentences(20, 40))];
    const right = (column: number) =>
      (100 * gold.filter((row, at) => row[column] === ours[at]?.[column]).length) / gold.length;
    expect(right(6).toFixed(1)).toBe(scores.get("beam")?.[0]);
    expect(right(3), "the tags are predicted").toBeLessThan(100);
  });

  await app.goTo("Parsers", "Error analysis");
  const errors = app.step("Error analysis");
  const [heading, shapes] = [errors.locator("h3"), errors.locator(".targets rect")];

  await test.step("every breakdown adds up to the parser's scores", async () => {
    await expect(errors).toContainText("beam has UAS");
    for (const aspect of [
      "By label",
      "By arc length",
      "By sentence length",
      "Cost of wrong tags",
      "By tag",
    ]) {
      const button = errors.getByRole("button", { name: aspect, exact: true });
      await button.click();
      await expect(button).toHaveAttribute("aria-pressed", "true");
      const rows = await app.rows("Error analysis");
      const sum = (of: (row: string[]) => number) => rows.reduce((sum, row) => sum + of(row), 0);
      for (const [metric, column] of [2, 4].entries()) {
        const mean =
          sum((row) => Number(row[1]) * Number(row[column])) / sum((row) => Number(row[1]));
        expect(Math.abs(mean - Number(scores.get("beam")?.[metric]))).toBeLessThan(0.11);
      }
    }
  });

  await test.step("a clicked bar lists its words", async () => {
    const [tag = "", words = ""] = (await app.rows("Error analysis"))[2] ?? [];
    await expect(errors.getByRole("img", { name: "by gold tag" })).toContainText(tag);
    await shapes.nth(2).click();
    await expect(heading).toHaveText(`Words whose gold tag is ${tag}`);
    await expect(errors.locator(".word[aria-current]").first()).toHaveAccessibleName(
      /Wrong (head|label)/,
    );
    expect(await expectPortableDownloads(page)).toContain("errors-by-gold-tag.svg");
    await errors.getByLabel("Errors only").uncheck();
    await expect(errors).toContainText(`${words} words, in`);
    await app.button("Next sentence").click();
    await expect(errors.locator(".word[aria-current] > .tag").last()).toHaveText(tag);
  });

  await test.step("a cell is reached by keyboard", async () => {
    await app.button("Confused tags").click();
    await expect(errors.locator(".conclusion")).toContainText("commonest mistake");
    const cells = await app.rows("Error analysis");
    const place = cells.findIndex(([gold, predicted]) => gold !== predicted);
    const [gold = "", predicted = ""] = cells[place] ?? [];
    await errors.getByRole("group", { name: "Pick words" }).press("Home");
    for (const cell of cells.slice(0, place)) {
      await expect(heading).toContainText(`${cell[0] ?? ""} that were given ${cell[1] ?? ""}`);
      await page.keyboard.press("ArrowRight");
    }
    await expect(heading).toHaveText(
      `Words with the gold tag ${gold} that were given ${predicted}`,
    );
    await page.keyboard.press("Enter");
    await expect(errors.getByRole("group", { name: "Sentences", exact: true })).toBeFocused();
    await expect(errors.locator(".word[aria-current]").first().locator(".tag")).toHaveText([
      predicted,
      gold,
    ]);
    expect(await app.download(errors, "Download as SVG")).toContain("Confusion matrix of tags");
    await expectPortableDownloads(page);
  });

  await app.expectAccessible();
});

test("an unfinished test file is drawn, analysed and noted", async ({ app }) => {
  const unfinished = conllu(["Birds", "_", "_", "_"], ["sing", "VERB", 0, "root"]);
  await app.choose({
    "a-train.conllu": sampleSentences(0, 20),
    "a-test.conllu": unfinished + sampleSentences(19, 25),
  });
  await app.goTo("Parsers");
  await app.set("Parsers to train", "greedy");
  await app.run("Train and compare");
  await expect(app.step("Parsers").locator(".notes li").first()).toBeVisible();
  const trees = app.step("Trees");
  await expect(trees.locator(".conclusion")).toContainText("of 1 annotated word");
  await expect(trees.locator(".arc.gold")).toHaveCount(1);
  expect(await app.download(trees, "CoNLL-U")).toMatch(/^1\tBirds\t_\t[A-Z]+\t[^\t]+\t[^\t]+\t\d/m);
  await app.goTo("Parsers", "Error analysis");
  await expect(app.step("Error analysis").locator("dep-tree .word").first()).toBeVisible();
});
