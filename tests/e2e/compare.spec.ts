import { conllu } from "../support/data.ts";
import type { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const SCORES = "Scores and differences";

const sentence = (number: number, head: number) =>
  conllu(
    ["the", "DET", head, "det"],
    [`cat${number}`, "NOUN", 3, "nsubj"],
    ["purrs", "VERB", 0, "root"],
    [".", "PUNCT", 3, "punct"],
  );

/** So many sentences, of which the first have a determiner with the wrong head. */
const parsed = (wrong: number, length = 40) =>
  Array.from({ length }, (_, number) => sentence(number, number < wrong ? 3 : 2)).join("");

/** Its first sentence has the full stop in the verb. */
const JOINED = parsed(0).replace(/purrs(\t.*\n).*\n/, "purrs.$1");

async function open(app: App, outputs: Record<string, string>): Promise<void> {
  await app.goTo("Parsers", "Compare files");
  await app.choose({ "gold.conllu": parsed(0) }, "Gold file");
  await app.choose(outputs, "Files to score");
}

test("outside files get differences, an error analysis and trees", async ({ app, page }) => {
  await open(app, { "test.early.conllu": parsed(20), "test.late.conllu": parsed(4) });
  const [scores, errors, trees] = [app.step(SCORES), app.step("Error analysis"), app.step("Trees")];
  await expect(scores).toContainText(
    "The baseline early has UAS 87.50%. The other file, late, is 10.00 points above it (p < 0.001). That is unlikely to be chance.",
  );
  await expect(scores).toContainText("det +16 of 40");
  expect(await app.download(scores, "CSV")).toMatch(/^test\.late\.conllu,.*,97\.50,.*,det \+16$/m);
  await expect(errors).toContainText("late has UAS 97.5%");
  await expect(errors).toContainText("4 words with a wrong head or label");

  await scores.getByLabel("Baseline", { exact: true }).selectOption("late");
  await expect(scores).toContainText("early, is 10.00 points below it");
  await trees.getByLabel("Against").selectOption("early");
  await trees.getByLabel("Order").selectOption("disputed");
  await expect(trees).toContainText("late finds the right head for 4 of 4 words and early for 3");
  expect(page.url()).not.toMatch(/early|late/);
  await app.expectAccessible();

  await app.reload();
  await expect(scores).toContainText("early, is 10.00 points below it");
  await app.button("Remove test.late.conllu").click();
  await expect(scores).toContainText("Against the gold file, test.early.conllu has UAS 87.50%");
  await expect(errors).toContainText("20 words with a wrong head or label");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("another tokenization is scored, and a short file only on request", async ({ app, page }) => {
  await open(app, { "cut.conllu": parsed(0, 10), "joined.conllu": JOINED });
  const [scores, trees] = [app.step(SCORES), app.step("Trees")];
  await expect(page.getByRole("alert")).toContainText("cut.conllu:49: the file ends");

  await page.getByLabel("Accept files with missing or faulty sentences").check();
  await expect(scores).toContainText("cut.conllu lacks 30 of the 40 gold sentences");
  await expect(scores).toContainText("The baseline cut has UAS 25.00%");
  await expect(trees).toContainText("1 of 4 words has the right head, with 2 wrong tags");
  expect(await app.download(trees, "CoNLL-U")).toContain("\tpurrs.\t");

  await trees.getByLabel("Against").selectOption("cut");
  await trees.getByLabel("Order").selectOption("disputed");
  await expect(trees).toContainText("joined finds the right head for 4 of 4 words and cut for 0");
  await scores.getByLabel("Metrics", { exact: true }).selectOption("segmentation");
  await expect(scores).toContainText("joined, is 74.06 points above it");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the baseline stays when a file sorts before it, and gains are not rounded twice", async ({
  app,
}) => {
  await open(app, { "m.conllu": parsed(1), "z.conllu": parsed(3) });
  const scores = app.step(SCORES);
  await expect(scores).toContainText(
    "The baseline m has UAS 99.38%. The other file, z, is 1.25 points below",
  );
  await app.choose({ "a.conllu": parsed(0) }, "Files to score");
  const stays = "The baseline m has UAS 99.38%. The best of the other 2, a, is 0.62 points above";
  await expect(scores).toContainText(stays);
  await app.reload();
  await expect(scores).toContainText(stays);
});
