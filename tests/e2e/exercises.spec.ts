import type { Page } from "@playwright/test";
import { sampleSentences } from "../support/data.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const answers = (page: Page) =>
  page.getByRole("group", { name: "Your answer" }).getByRole("button");

/** Presses the answer with this name, and expects a verdict. */
async function answer(page: Page, name: string | RegExp, verdict: RegExp): Promise<void> {
  await answers(page).filter({ hasText: name }).click();
  await expect(page.locator(".feedback")).toHaveText(verdict);
}

const DOGS = `1\tDogs\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_
2\tchase\t_\tVERB\t_\t_\t0\troot\t_\t_
3\tcats\t_\tNOUN\t_\t_\t2\tobj\t_\t_

`;
const FILES = { "a-train.conllu": sampleSentences(0, 30), "a-test.conllu": DOGS };

test("the oracle judges a student's moves, and the parsers a student's tree", async ({
  app,
  page,
}) => {
  await app.choose(FILES);
  await app.goTo("Parsers", "Move by move");
  await app.button("Your turn").click();
  await expect(page.locator(".box .form").first()).toHaveText("Dogs");
  for (const [move, verdict] of [
    ["Reduce", /No\. Reduce is not valid here: the stack is empty/],
    ["Shift", /Right/],
    ["Shift", /No\. .* loses the arc from “.chase.” to “.Dogs.”/u],
    ["Left arc", /Right/],
    ["Shift", /Right/],
    [
      "Left arc",
      /No\. .* loses the arcs from the root to “.chase.” and from “.chase.” to “.cats.”/u,
    ],
    ["Right arc", /Right/],
    ["Reduce", /Right/],
    ["Left arc", /Right/],
  ] as const) {
    await expect(page.locator(".exercise")).toHaveAttribute("aria-busy", "false");
    await answer(page, move, verdict);
  }
  await expect(page.locator(".conclusion")).toHaveText("You found 3 of 6 moves at the first try.");

  await page.evaluate(() => (location.hash = "beat?seed=1&parser=greedy"));
  await page.waitForEvent("load");
  await expect(app.status).toHaveText("Ready.");
  await app.run("Train and compare");
  const words = page.locator(".word > .form");
  await expect(page.locator("dep-tree svg text")).toHaveText(["Dogs", "chase", "cats"]);
  await words.nth(1).dragTo(words.nth(0));
  await page.keyboard.type("lnsubj\n");
  await words.nth(0).dragTo(words.nth(2));
  await expect(app.button("Hand it in")).toBeDisabled();
  await app.reload();
  await words.nth(1).click();
  await app.button("Make root").click();
  await app.button("Hand it in").click();
  await expect(page.getByRole("row", { name: "you" })).toHaveText(/you66\.766\.7/);
  await expect(page.getByRole("row", { name: "greedy" })).toBeVisible();
  await expect(page.locator(".predicted.wrong-head")).toHaveCount(1);
  expect(page.url()).not.toContain("nsubj");
});

test("a link sets exercises on a cycle, a vote and a Viterbi cell", async ({ page, site }) => {
  const app = new App(page);
  await page.goto(`${site}#spanning-tree?seed=1&your-turn=true`);
  await answer(page, /learn.” to “.Old/u, /No\. It weighs 2, .* gives up 9, which makes −7\./);
  await answer(page, /learn.” to “.dogs/u, /Right\. It weighs 8, .* gives up 10, which makes −2\./);
  await expect(page.locator(".conclusion")).toHaveCount(0);

  await app.goTo("Ensemble", "Vote by vote");
  await expect(page.getByText("Δ")).toHaveCount(0);
  await app.button("Next question").click();
  await app.button("Next question").click();
  await answer(
    page,
    "nedokázaly",
    /No\. .* 0\.829² \+ 0\.809² = 1\.342\. Another head weighs more/,
  );
  await answer(page, "domluvit", /Right\. .* = 1\.355\./);
  await expect(page.locator(".conclusion")).toHaveText(/^You got 0 of 3 questions/);

  await app.goTo("Tagger", "Word by word");
  await page.getByLabel("Type a sentence").fill("blick dax wug");
  await page.getByLabel("Type a sentence").blur();
  await expect(page.locator(".narration")).toContainText("blick");
  await app.button("Next question").click();
  await app.button("Next question").click();
  const rows = await app.rows("How the tagger decides");
  const products = rows.map(([, ...factors]) => factors.map(Number).reduce((a, b) => a * b));
  for (const [value, verdict] of [
    [Math.min(...products), /No\. That is the way from/],
    [Math.max(...products) * 100, /No\. The digits are right/],
    [Math.max(...products), /Right\. The best way is from/],
  ] as const) {
    await page.getByLabel("Your answer").fill(value.toPrecision(3));
    await page.keyboard.press("Enter");
    await expect(page.locator(".feedback")).toHaveText(verdict);
  }
  await app.expectAccessible();
});
