import type { Page } from "@playwright/test";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

async function open(page: Page, address: string) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(address);
  const app = new App(page);
  const narration = page.locator(".narration");
  await expect(narration).toBeVisible();
  return {
    app,
    narration,
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    type: async (sentence: string) => {
      await page.getByLabel("Type a sentence").fill(sentence);
      await page.getByLabel("Type a sentence").blur();
    },
  };
}

test("a typed sentence is tagged and parsed step by step", async ({ page, site }) => {
  const { app, narration, press, type } = await open(
    page,
    `${site}?step-text=I+am+zorbing.#viterbi`,
  );
  await page.keyboard.press("ArrowRight");
  await expect(narration).toHaveText(/^Training saw “.I.” \d+ times, only as PRON/u);
  await page.keyboard.press("ArrowLeft");
  await expect(narration).toHaveText(/^The tagger reads/);
  for (let step = 0; step < 6; step++) await press("Step");
  await expect(narration).toHaveText(
    /^The ending “.i?ng.” occurs on \d+ rare words, and now VERB leads/u,
  );

  await page.getByLabel("Speed").selectOption("Fast");
  await press("Play");
  await press("Pause");
  await press("To the end");
  await press("Back");
  await press("Play");
  await expect(narration).toHaveText(/Every word has its tag\.$/);
  await expect(page.locator(".verdict")).toHaveText(["PRON", "AUX", "VERB", "PUNCT"]);
  await page.emulateMedia({ colorScheme: "dark" });
  const lattice = await app.download(app.step("How the tagger decides"), "SVG");
  expect(lattice).toMatch(/has its tag\.<.*>zorbing<.*>the best path</);
  expect(lattice, "the best path is blue on paper").toMatch(/<rect [^>]*fill="rgb\(0, 100, 160\)"/);
  expect(lattice).not.toMatch(/var\(|currentColor|<style/);
  await page.getByLabel("Position").fill("3");
  await app.expectAccessible();

  await app.goTo("Parsers", "Move by move");
  await expect(page.getByRole("img", { name: /^Stack, from the top: empty/ })).toBeVisible();
  await press("Step");
  await expect(narration).toHaveText(/^Shift, the only valid move: “.I.” goes on the stack/u);
  await press("Step");
  await expect(page.locator(".step-bars dd:last-child")).toHaveText([
    /\d/,
    "not valid",
    /\d/,
    /\d/,
  ]);
  const scores = await page.locator(".step-bars dd:last-child").allTextContents();
  const [best = 0, second = 0] = scores
    .map((text) => Number(text.replace("−", "-")))
    .filter(Number.isFinite)
    .sort((a, b) => b - a);
  await expect(narration).toContainText(`, ${Number((best - second).toFixed(1))} ahead of`);
  await app.expectAccessible();
  await press("To the end");
  await expect(page.locator("dep-tree")).toContainText("nsubj");
  await press("Back");
  await expect(page.locator(".step-picture .arc")).toHaveCount(4);

  await type("word ".repeat(81));
  await expect(page.getByRole("alert")).toHaveText(/has 81 words, too many to draw/);
  await press("Use the test sentences");
  await expect(narration).toHaveText(/^The words wait/);
});

test("the folds follow n and p, and tag every sentence once", async ({ page, site }) => {
  const { app, narration, press } = await open(page, `${site}#folds`);
  const tiles = (look: string) => page.locator(`.round-diagram .tile.${look}`);
  await tiles("learnt").first().waitFor();
  const all = await tiles("learnt").count();
  await page.getByLabel("n", { exact: true }).fill("4");
  await expect(page.getByText("All 4 rounds")).toBeVisible();
  await press("Step");
  await press("Step");
  await expect(narration).toHaveText(/^Part 1 is set aside/);
  await expect(tiles("aside")).toHaveCount(Math.floor(all / 4));
  await expect(tiles("learnt")).toHaveCount(all - Math.floor(all / 4));
  const plan = await app.download(app.step("What jackknifing does"), "SVG");
  expect(plan.match(/Round \d+/g)).toEqual(["Round 1", "Round 2", "Round 3", "Round 4"]);

  await page.getByRole("radio", { name: "Linear" }).check();
  await page.getByLabel("p", { exact: true }).fill("5");
  await expect(tiles("learnt")).toHaveCount(Math.ceil(all / 20));
  await expect(page.locator(".conclusion")).toHaveText(/linear 5%.* points below/);
  await press("To the end");
  await expect(tiles("retagged")).toHaveCount(all);
  await app.expectAccessible();
});

test("the spanning tree follows the weights as they are edited", async ({ page, site }) => {
  const { app, narration, press, type } = await open(page, `${site}#spanning-tree`);
  await page.getByLabel("Position").fill("4");
  await expect(narration).toHaveText(/contract into one node, cycle A/);
  await press("Step");
  await expect(narration).toHaveText(/it weighs 8, less 10 .* makes −2\.$/);
  await app.expectAccessible();
  await press("To the end");
  await expect(narration).toHaveText(/weighs 38\.$/);

  async function edit(head: string, weight: string) {
    await page.getByLabel(new RegExp(`^From ${head} to “.Old.”`, "u")).fill(weight);
    await page.keyboard.press("Enter");
  }
  await edit("the root", "20");
  await expect(narration).toHaveText(/with one root, and it weighs 46\.$/);
  await page.getByLabel("Only one word may hang from the root").uncheck();
  await expect(narration).toHaveText(/weighs 51\.$/);
  for (const head of ["the root", "“.dogs.”", "“.learn.”", "“.tricks.”"]) await edit(head, "");
  await expect(page.getByRole("alert")).toHaveText(/no arcs lead from the root to word 1/);

  await page.getByLabel("Weights from").selectOption("parser");
  await type("You were right about the weather.");
  await expect(page.getByLabel(/^From the root to “.right.”/u)).toHaveClass("best");
  await expect(page.getByLabel(/^From “.right.” to “.You.”/u)).toHaveClass("best");
});

test("a cell shows the value in use, and one root means one root", async ({ page, site }) => {
  const { narration, press } = await open(page, `${site}?seed=1&arc-edits=0:3:9.004#spanning-tree`);
  const cell = (head: string, word: string) =>
    page.getByLabel(new RegExp(`^From ${head} to “.${word}.”`, "u"));
  async function enter(head: string, word: string, typed: string) {
    await cell(head, word).fill(typed);
    await page.keyboard.press("Enter");
  }
  await press("To the end");
  await expect(cell("the root", "learn")).toHaveValue("9");
  for (const typed of ["2000000", "3000000"]) {
    await enter("the root", "learn", typed);
    await expect(cell("the root", "learn")).toHaveValue("1000000");
    await expect(narration).toHaveText(/weighs 1000029\.$/);
  }
  await press("Undo the edits");
  await expect(narration).toHaveText(/weighs 38\.$/);

  // Only the root is left as a head for two words.
  for (const head of ["dogs", "learn", "tricks"]) await enter(`“.${head}.”`, "Old", "");
  for (const head of ["Old", "learn", "tricks"]) await enter(`“.${head}.”`, "dogs", "");
  await expect(page.getByRole("alert")).toHaveText(/no tree with one root/);
  await expect(page.locator("input.best")).toHaveCount(0);
  await page.getByLabel("Only one word may hang from the root").uncheck();
  await expect(page.locator("input.best")).toHaveCount(4);
});

test("the vote draws the leading arc thick at every step", async ({ page, site }) => {
  const { narration, press } = await open(page, `${site}?seed=1&vote-rates=1:1:7#vote`);
  await expect(page.getByLabel(/^Rate of Mate for “.Privatizované.”/u)).toHaveValue("1");
  await page.getByLabel("Position").fill("11");
  await expect(narration).toHaveText(/^MST attaches .* 0\.629\. So “.nedokázaly.” still leads/u);
  await expect(page.locator(".arc-label.fresh")).toHaveText("2.027");
  await expect(page.locator(".arc-label.offered")).toHaveText("0.629");
  await page.getByLabel("Position").fill("5");
  for (let step = 5; step <= 17; step++) {
    await expect(page.locator(".scrubber")).toContainText(`${step} of`);
    const weights = await page.locator(".step-bars dd:last-child").allTextContents();
    await expect(page.locator(".arc-label.fresh")).toHaveText(
      String(Math.max(...weights.map(Number))),
    );
    await press("Step");
  }
});
