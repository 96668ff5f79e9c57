import type { Page } from "@playwright/test";
import { conllu, sampleSentences } from "../support/data.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const [UPOS, XPOS, HEAD, DEPREL] = [3, 4, 6, 7];
const QUICK =
  "parser=greedy&tagger=tnt&sweep-parser=greedy&runs=1&model-parser=greedy&ensemble-members=greedy&audit-members=greedy";

/** Sentences of the sample, with `change` applied to each word's columns. */
function changed(
  start: number,
  end: number,
  change: (row: string[], sentence: number) => string[],
) {
  const sentences = sampleSentences(start, end).split(/(?<=\n\n)/);
  const edit = (sentence: string, index: number) =>
    sentence.replace(/^\d+\t.*/gm, (line) => change(line.split("\t"), index).join("\t"));
  return sentences.map(edit).join("");
}

const asXpos = (row: string[]) => row.with(XPOS, `x${row[UPOS] ?? ""}`).with(UPOS, "_");

/** Keeps the address's settings, since other ones would load the page anew. */
const open = (page: Page, view: string) =>
  page.evaluate((view) => void (location.hash = location.hash.replace(/^[^?]*/, view)), view);

async function load(page: Page, site: string, files: Record<string, string>): Promise<App> {
  const app = new App(page);
  await page.goto(`${site}#data?${QUICK}`);
  const list = page.getByRole("list", { name: "Files" });
  await expect(list).toContainText("sentences");
  await app.choose(files);
  await expect(list).toContainText(Object.keys(files)[0] ?? "");
  return app;
}

test("unfinished trees with only XPOS are drawn, and blanks are not counted", async ({
  page,
  site,
}) => {
  const unfinished = (row: string[], sentence: number) =>
    sentence >= 5 && row[0] === "2" ? row.fill("_", UPOS, DEPREL + 1) : asXpos(row);
  const app = await load(page, site, {
    "a-train.conllu":
      changed(0, 12, unfinished) +
      changed(12, 15, (row) => asXpos(row).fill("_", HEAD, DEPREL + 1)),
    "a-test.conllu": changed(15, 25, unfinished),
  });

  await open(page, "errors");
  await app.run("Train and compare");
  await expect(app.step("Error analysis").locator("tbody th").first()).toHaveText(/^x/);
  expect(await app.step("Error analysis").locator("tbody th").allTextContents()).not.toContain("_");

  await open(page, "train");
  await expect(page.getByRole("list", { name: "Results so far" })).toContainText(
    "15 training sentences, of which the parsers learn from 12",
  );

  await open(page, "audit");
  await app.run("Audit the treebank");
  const tree = page.locator("dep-tree");
  let blankHeads = 0;
  for (let suspect = 0; suspect < 8; suspect++) {
    await expect(tree).toContainText("xPUNCT");
    blankHeads += await tree.getByLabel(/: no head\./).count();
    await app.button("Next suspect").click();
  }
  expect(blankHeads).toBeGreaterThan(0);

  await open(page, "ensemble");
  await app.run("Train the ensemble");
  await expect(tree).toContainText("xPUNCT");
  expect(
    await app.download(page.getByRole("group", { name: "Download the tree" }), "CoNLL-U"),
  ).toContain("\t_\txPUNCT\t");
});

test("an arc is non-projective only if no choice of the blank heads avoids it", async ({
  app,
  page,
}) => {
  await expect(app.status).toHaveText("Ready.");
  const crosses = (...heads: (number | "_")[]) =>
    page.evaluate(
      (text) => {
        const tree = document.createElement("dep-tree");
        tree.conllu = text;
        return tree.features.includes("non-projective");
      },
      conllu(...heads.map((head): Parameters<typeof conllu>[0] => ["a", "X", head, "dep"])),
    );
  expect(await crosses(3, "_", 0)).toBe(false);
  expect(await crosses(4, 3, "_", 0)).toBe(false);
  expect(await crosses(3, "_", 2)).toBe(true);
  expect(await crosses(3, 0, "_")).toBe(true);
});

test("a score without gold is left out, with the reason", async ({ page, site }) => {
  const unlabelled = (row: string[]) => row.with(DEPREL, "_");
  const app = await load(page, site, {
    "a-train.conllu": changed(0, 15, unlabelled),
    "a-test.conllu": changed(15, 25, (row) => asXpos(unlabelled(row))),
  });
  const reason = page.getByText("No test word has a gold label, so there is no LAS.");
  const labelledColumns = page.locator("thead th").filter({ hasText: /LAS|SENT_L|label/ });

  await open(page, "parsers");
  await app.run("Train and compare");
  await expect(reason).toHaveCount(1);
  await expect(labelledColumns).toHaveCount(0);

  await open(page, "tagger");
  await expect(app.step("The tags that the parsers read")).toContainText("tags are not scored");
  await open(page, "train");
  await expect(page.getByRole("link", { name: /^Tagger \? has no score/ })).toBeVisible();

  await open(page, "errors");
  await expect(
    page.getByText(/has UAS [\d.]+% \([^)]+\)\. No test word has a gold label/),
  ).toBeVisible();
  await app
    .step("Error analysis")
    .getByText(/arc length/i)
    .first()
    .click();
  await expect(page.locator("thead th")).toHaveText(["Arc length", "Words", "UAS", "UAS interval"]);

  await open(page, "ensemble");
  await app.run("Train the ensemble");
  await expect(app.step("Agreements")).toBeVisible();
  await expect(reason).toHaveCount(1);
  await expect(labelledColumns).toHaveCount(0);
  await expect(page.getByText(/% LAS|by LAS|LAS, with/)).toHaveCount(0);
});

test("one finished tree is enough for what needs no test data", async ({ page, site }) => {
  const withoutHeads = (row: string[]) => row.fill("_", HEAD, DEPREL + 1);
  const app = await load(page, site, {
    "a.conllu":
      conllu(["Birds", "NOUN", 2, "nsubj"], ["sing", "VERB", 0, "root"]) +
      changed(0, 3, withoutHeads) +
      conllu(["Rain", "_", "_", "_"], ["fell", "_", "_", "_"]),
  });
  await open(page, "try");
  await app.run("Train a model");
  await open(page, "tagger");
  await app.run("Train taggers");
  await open(page, "audit");
  await expect(app.button("Audit the treebank")).toBeEnabled();
  await open(page, "parsers");
  await expect(app.trainButton).toBeDisabled();
});

test("the shares of tags are of the words that have one", async ({ page, site }) => {
  await load(page, site, {
    "a.conllu": conllu(
      ["Birds", "NOUN", 2, "nsubj"],
      ["sing", "VERB", 0, "root"],
      ["on", "_", 2, "_"],
    ),
  });
  await open(page, "browse");
  await expect(page.getByText("uses 2 tags, and 100.0% of the words with a tag")).toBeVisible();
});

test("five sentences go through Start, and jackknifing shows the parts that they allow", async ({
  page,
  site,
}) => {
  const app = await load(page, site, { "a.conllu": sampleSentences(0, 5) });
  await open(page, "folds");
  await expect(page.getByText("n = 3 parts")).toBeVisible();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await open(page, "train");
  await app.run("Train and compare");
});
