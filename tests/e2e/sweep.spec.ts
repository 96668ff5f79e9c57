import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";
import { expectPortableDownloads } from "./svg-files.ts";

const CURVES = "Parsing accuracy by training tags";
const MAXIMA = "The best n and p";

test("a sweep ends in curves, tables and files that agree", async ({ app, page }) => {
  await app.choose({
    "xx-train.conllu": sampleSentences(0, 60),
    "xx-dev.conllu": sampleSentences(60, 75),
    "xx-test.conllu": sampleSentences(75, 95),
  });
  await app.planSweep("gold, folds:2, folds:10, linear:5, linear:65, mixed, simulated", 2);
  await app.run("Run the sweep");
  const uas = await app.numbers(CURVES);
  const pred = page.getByRole("group", { name: "PRED test tags" });

  await test.step("table 1 holds the maxima of the curves", async () => {
    const best = (...names: string[]) => Math.max(...names.map((name) => uas.get(name) ?? NaN));
    const [, , , gold, tenFold, folds, , linear] = (await app.rows(MAXIMA))[0] ?? [];
    expect([gold, tenFold, folds, linear].map(Number)).toEqual([
      best("gold tags"),
      best("10-fold"),
      best("2-fold", "10-fold"),
      best("linear 5%", "linear 65%"),
    ]);
    await expect(pred).toContainText(
      `gives ${Math.max(Number(folds), Number(linear)).toFixed(1)}% UAS`,
    );
    await expect(app.step("Choosing without peeking")).toContainText("The dev data chooses");
  });

  await test.step("simulated tags are never called PROJ", async () => {
    await expect(app.step(MAXIMA)).toContainText("Simulated");
    for (const title of [CURVES, MAXIMA]) await expect(app.step(title)).not.toContainText("PROJ");
  });

  await test.step("the chart has a tooltip for each setting, on either axis", async () => {
    const dots = pred.locator("[aria-label=dot] > *");
    await expect(dots).toHaveCount(4);
    await page.getByLabel("Horizontal axis").selectOption("folds");
    await expect(dots).toHaveCount(2);
    await dots.first().hover({ force: true });
    await expect(pred.locator("[aria-label=tip]")).toContainText("2-fold");
  });

  await test.step("every format downloads", async () => {
    expect(await app.download(app.step(CURVES), "CSV")).toMatch(/^\ufeff\w.*xx,pred,linear:65,2/s);
    expect(await app.download(app.step(MAXIMA), "LaTeX")).toContain("\\begin{tabular}");
    expect(JSON.parse(await app.download(app.step(CURVES), "JSON"))).toMatchObject({
      treebanks: [{ name: "xx", done: 12 }],
    });
    expect(await app.download(app.step(CURVES), "Result file")).toContain("treefold-sweep");

    await page.emulateMedia({ colorScheme: "dark" });
    const svg = await app.download(pred, "SVG");
    expect(svg).toContain("Gold training tags");
    expect(svg).toContain('fill="rgb(255, 255, 255)"');
    expect(svg).not.toMatch(/var\(|currentColor|<style/);
    expect(await expectPortableDownloads(page)).toContain("sweep-pred.svg");
    await expect(page.locator("main")).not.toContainText(/So far|Nothing was projected/);
  });

  await app.expectAccessible();
});

test("several treebanks give rows, means and correlations", async ({ app, page }) => {
  await app.choose({
    "aa-ud-train.conllu": sampleSentences(0, 20),
    "bb-ud-train.conllu": sampleSentences(20, 45),
    "cc-ud-train.conllu": sampleSentences(45, 75),
  });
  await expect(page.getByRole("button", { name: "Join them into one" })).toBeVisible();
  await app.planSweep("gold, folds:many", 1);
  await app.button("Run the sweep").click();
  await expect(app.status, "a misspelt grid is reported").toHaveText(/^Stopped:.*folds/);
  await app.set("Own grid", "gold, linear:10, linear:80");
  await app.run("Run the sweep");

  const rows = (await app.rows(MAXIMA)).filter(([, tags]) => tags === "PRED");
  expect(rows.map(([name]) => name)).toEqual(["aa", "bb", "cc", "Mean", "Best for #/3"]);
  const [aa = NaN, bb = NaN, cc = NaN, mean = NaN] = rows.map((row) => Number(row[3]));
  expect(Math.abs((aa + bb + cc) / 3 - mean)).toBeLessThanOrEqual(0.1);
  await expect(app.step(MAXIMA)).toContainText("Over 6 values of the best p, Spearman’s ρ");
});
