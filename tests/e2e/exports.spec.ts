// What the page shows and saves, where it is easily misread: elsewhere, on a phone, or unfinished.
import type { Locator } from "@playwright/test";
import { conllu, sampleSentences } from "../support/data.ts";
import { treebankIn } from "../support/languages.ts";
import { expect, test } from "./fixtures.ts";
import { expectPortableDownloads } from "./svg-files.ts";

const SPLITS = {
  "a-train.conllu": sampleSentences(0, 20),
  "a-dev.conllu": sampleSentences(20, 30),
  "a-test.conllu": sampleSentences(30, 40),
};

/** An element's characters from left to right, as the browser has laid them out. */
const asDrawn = (element: Locator) =>
  element.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const characters = [];
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent ?? "";
      for (let at = 0; at < text.length; at++) {
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + 1);
        characters.push({ character: text[at], x: range.getBoundingClientRect().x });
      }
    }
    characters.sort((a, b) => a.x - b.x);
    return characters
      .map(({ character }) => character)
      .join("")
      .trim();
  });

const flat = (...forms: string[]) =>
  conllu(
    ...forms.map((form, at): [string, string, number, string] => [
      form,
      "X",
      at && 1,
      at ? "dep" : "root",
    ]),
  );

test("a word in the other direction keeps its spelling, and moves no neighbour", async ({
  app,
  page,
}) => {
  await app.choose({
    "a-train.conllu": sampleSentences(0, 12),
    "a-test.conllu": `# text = א C++ ב ג.\n${flat("א", "C++", "ב", "ג", ".")}${flat("say", "א", "3", "times")}`,
  });
  await app.goTo("Parsers");
  await app.set("Parsers to train", "greedy");
  await app.run("Train and compare");
  expect(await asDrawn(page.locator(".sentence"))).toBe(".ג ב C++ א");
  expect(await asDrawn(page.locator("dep-tree .form").nth(1))).toBe("C++");
  expect(await app.download(app.step("Trees"), "SVG")).toMatch(/<text (?![^>]*rtl)[^>]*>C\+\+</);
  await app.button("Next sentence").click();
  await expect.poll(() => asDrawn(page.locator(".sentence"))).toBe("say א 3 times");

  await app.goTo("Data", "Browse");
  await page.getByLabel("Part").selectOption("test");
  const lines = page.locator(".marked-line");
  await expect(lines).toHaveCount(2);
  expect([await asDrawn(lines.first()), await asDrawn(lines.last())]).toEqual([
    ". ג ב C++ א",
    "say א 3 times",
  ]);
});

test("non-projective arcs and the treebank's charts are drawn by resvg", async ({ app, page }) => {
  const crossing = conllu(
    ["what", "PRON", 3, "obj"],
    ["can", "AUX", 0, "root"],
    ["וכו'", "VERB", 2, "xcomp"],
  );
  await app.choose({ "a-train.conllu": crossing + sampleSentences(0, 12) });
  await app.goTo("Data", "Browse");
  await expect(page.locator("dep-tree .non-projective")).toHaveCount(1);
  await expect(page.getByRole("img", { name: "Sentences by length" })).toBeVisible();
  expect(await expectPortableDownloads(page)).toContain("train-1.svg");
  await app.button("Top-down").click();
  await expectPortableDownloads(page, page.locator(".tree-viewer"));
});

for (const stop of ["viterbi", "transitions", "spanning-tree", "folds", "vote"]) {
  test(`#${stop} is drawn by resvg`, async ({ page, site }) => {
    // An animation must not be caught at its start.
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.goto(`${site}#${stop}`);
    await page.getByLabel("Position").fill("5");
    await expectPortableDownloads(page);
  });
}

test("an unfinished run says so in its conclusions, tables and files", async ({ app, page }) => {
  await app.choose(SPLITS);
  // Far more jobs than can end before the click.
  const shares = Array.from({ length: 60 }, (_, at) => `linear:${at + 30}`);
  await app.planSweep(["gold", "folds:10", ...shares].join(), 100);
  await app.button("Run the sweep").click();
  await expect(app.step("Choosing without peeking")).toContainText("The dev data chooses");
  await app.button("Cancel").click();
  await expect(app.status).toHaveText(/^Cancelled/);

  const texts = page.locator(".conclusion, .note:has(+ .scroller)");
  await expect.poll(() => texts.count()).toBeGreaterThan(5);
  await expect(texts.filter({ hasNotText: /^So far: / })).toHaveCount(0);
  const curves = app.step("Parsing accuracy by training tags");
  expect(await app.download(curves, "SVG")).toContain("so far");
  for (const button of ["SVG", "CSV", "LaTeX", "JSON", "Result file"]) {
    const started = page.waitForEvent("download");
    await curves.getByRole("button", { name: button }).first().click();
    expect((await started).suggestedFilename()).toMatch(/-unfinished\.\w+$/);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  async function expectTipOnTap(cell: Locator, text: RegExp): Promise<void> {
    const tip = cell.page().locator("[aria-label=tip] text");
    // A phone has no mouse that rests over the chart.
    await cell.page().mouse.move(0, 0);
    await cell.tap({ force: true });
    // A tap may redraw the chart, in the frame after it.
    await cell.page().evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    await expect(tip).toHaveText(text);
    await expect(tip).toBeInViewport({ ratio: 1 });
    await cell.page().locator("h2").first().tap();
    await expect(tip).toHaveCount(0);
  }

  test("Table 1 keeps both columns that name a row", async ({ app }) => {
    await app.choose(SPLITS);
    await app.planSweep("gold, folds:10, linear:5, simulated", 1);
    await app.run("Run the sweep");
    const table = app.step("The best n and p").locator(".scroller").first();
    await table.scrollIntoViewIfNeeded();
    await table.evaluate((element) => element.scrollTo(element.scrollWidth, 0));
    const cells = table.locator("tbody tr").first().locator("> *");
    const [name, tags] = [await cells.nth(0).boundingBox(), await cells.nth(1).boundingBox()];
    expect(tags?.x).toBeCloseTo((name?.x ?? NaN) + (name?.width ?? NaN), 0);
    await expect(cells.last()).toBeInViewport({ ratio: 0.99 });
  });

  test("a tap shows the value of a bar or a confusion", async ({ app, page }) => {
    await app.choose(SPLITS);
    await app.goTo("Parsers");
    await app.set("Parsers to train", "greedy");
    await app.run("Train and compare");
    await app.goTo("Parsers", "Error analysis");
    const targets = page.locator(".targets rect");
    await expectTipOnTap(targets.nth(3), /UAS \d/);
    await app.button("Confused tags").click();
    await expect(page.locator(".conclusion")).toContainText("commonest mistake");
    await expectTipOnTap(targets.nth(3), /% of the row/);
    await expectTipOnTap(targets.last(), /% of the row/);
  });

  test("the ensemble's charts show values on a tap, and are drawn by resvg", async ({
    app,
    page,
  }) => {
    await app.choose(SPLITS);
    await app.goTo("Ensemble");
    await app.run("Train the ensemble");
    await expectTipOnTap(page.locator(".clickable rect").nth(12), /power of.*UAS \d/);
    await expect(page.locator("dep-tree")).toBeVisible();
    expect(await expectPortableDownloads(page)).toEqual(
      expect.arrayContaining(["ensemble-gains.svg", "ensemble-grid.svg"]),
    );
  });

  test("the transfer's heat map shows values on a tap, and is drawn by resvg", async ({
    app,
    page,
  }) => {
    await app.goTo("Transfer", "Parser transfer");
    const [aa, bb] = [treebankIn({ shift: 0 }, 0, 40), treebankIn({ shift: 3 }, 0, 40)];
    await app.choose({ "aa.conllu": aa, "bb.conllu": bb }, "Treebanks");
    await app.run("Run the transfer");
    await expectTipOnTap(page.locator("[aria-label=cell] rect").first(), /Trained on.*UAS \d/);
    expect(await expectPortableDownloads(page)).toEqual(["transfer-gold.svg"]);
  });
});
