import { readFile } from "node:fs/promises";
import { Treefold } from "treefold";
import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

const [RESULTS, COMBINATION] = ["What the weights gain", "Why that head won"];
const [TRAIN, DEV, TEST] = [
  sampleSentences(0, 50),
  sampleSentences(50, 70),
  sampleSentences(70, 90),
];

/** Hangs every word whose number this divides on the first word, cycles or not. */
const spoilt = (conllu: string, every: number) =>
  conllu.replace(/^(\d+)((?:\t[^\t\n]*){5}\t)\d+/gm, (line, id: string, middle: string) =>
    Number(id) % every === 0 ? `${id}${middle}1` : line,
  );

const treefold = new Treefold({ workers: 1 });
test.afterAll(() => treefold.close());

const headsOf = (conllu: string) => conllu.match(/(?<=^\d+(?:\t[^\t\n]*){5}\t)\d+/gm);

test("weights change the scores and trees of a trained ensemble", async ({ app, page }) => {
  await app.choose({ "my-train.conllu": TRAIN, "my-dev.conllu": DEV, "my-test.conllu": TEST });
  await app.goTo("Ensemble");
  await app.run("Train the ensemble");
  const [scores, combination] = [await app.numbers(RESULTS), app.step(COMBINATION)];
  const uas = (value = NaN) => `${value.toFixed(1)}% UAS`;
  for (const weighting of ["Plain vote", "Accuracy rates", "Agreements", "Learned"]) {
    await combination.getByRole("radio", { name: weighting }).check();
    await expect(combination.locator(".in-use")).toContainText(weighting);
    await expect(combination.locator(".in-use")).toContainText(uas(scores.get(weighting)));
  }
  await app.button("Find next").click();
  await expect(combination.locator(".candidates > li").nth(1)).toBeVisible();
  await expect(combination.locator(".votes li")).toHaveCount(5);
  await combination.locator("dep-tree .word").nth(2).locator(".tag").first().click();
  await expect(combination.locator(".why")).toHaveText(/^“[^”]+” \(3\) attaches to/);
  expect(await app.download(combination, "With confidences")).toContain("Confidence=");

  await page.locator(".clickable rect").nth(12).click();
  await expect(combination).toContainText("POS:LAS to the power of 4");
  await app.reload();
  await expect(app.status).toHaveText("Finished earlier.");
  await expect(combination).toContainText("POS:LAS to the power of 4");

  await combination.getByText("Weight settings").click();
  const voters = combination
    .getByRole("group", { name: "Members that vote" })
    .getByRole("checkbox");
  for (const member of [1, 2, 3, 4]) await voters.nth(member).uncheck();
  await expect(voters.first()).toBeDisabled();
  const [first] = (await app.numbers("Members, floor and ceiling")).values();
  await expect(combination).toContainText(`1 member: ${uas(first)}`);

  await app.goTo("Parsers", "Outside parsers");
  await app.choose({ "copy.conllu": TRAIN }, "Gold dev file");
  await app.choose({ "dev.mine.conllu": spoilt(TRAIN, 3) }, "Parses of the dev file");
  await app.choose({ "test.mine.conllu": TEST }, "Parses of the text to combine");
  await app.set("Treefold’s parsers", "ensemble");
  await app.button("Combine the parsers").click();
  await expect(app.status).toHaveText(/^Stopped: the model was trained on .* of copy\.conllu/);
});

test("the ticks, the model file and the vote follow the chosen weights", async ({ app, page }) => {
  await app.choose({ "my-train.conllu": TRAIN, "my-test.conllu": TEST });
  await app.goTo("Ensemble");
  await app.run("Train the ensemble");
  const combination = app.step(COMBINATION);
  const inUse = combination.locator(".in-use[aria-busy=false]");
  const voters = combination.getByRole("group", { name: "Members that vote" });
  const ticked = voters.getByRole("checkbox", { checked: true });
  await combination.getByText("Weight settings").click();

  await test.step("a penalty names a label that a voter for that head gave", async () => {
    await expect(inUse).toContainText("Learned");
    await combination.getByLabel("Words where").selectOption("a penalty decided");
    await app.button("Find next").click();
    const card = combination.locator(".candidates > li", { hasText: "before a penalty" }).first();
    const [, label = ""] = /(?:never has|a second) ([\w:]+)/.exec(await card.innerText()) ?? [];
    expect(await card.locator(".votes .note").allTextContents()).toContain(label);
  });

  await test.step("the model file parses to the trees on show", async () => {
    const arcsOf = (conllu: string) => conllu.match(/(?<=^\d+(?:\t[^\t\n]*){5}\t)\d+\t[^\t]+/gm);
    const trees = new Set<string>();
    await voters.getByLabel("second-order").uncheck();
    for (const weighting of ["Accuracy rates", "Learned", "Plain vote"]) {
      await combination.getByRole("radio", { name: weighting }).check();
      const shown = arcsOf(await app.download(combination, "All trees as CoNLL-U"));
      const started = page.waitForEvent("download");
      await app.button("Model with these weights").click();
      const model = await readFile(await (await started).path());
      const parsed = await treefold.parse(model, { name: "test", bytes: Buffer.from(TEST) });
      expect(arcsOf(parsed)).toEqual(shown);
      trees.add(String(shown));
    }
    expect(trees.size).toBe(3);
  });

  const rates = page.getByLabel(/^Rate of .* for “.dog.”/u);
  async function typeSentence(sentence: string) {
    await page.getByLabel("Type a sentence").fill(sentence);
    await page.keyboard.press("Enter");
  }

  await test.step("the vote has the ensemble at once, and follows its members", async () => {
    const count = await ticked.count();
    await page.evaluate(() => (location.hash = "vote"));
    await page.getByLabel("Votes of").selectOption("model");
    await expect(page.getByText(/with the weighting “Plain vote”/)).toBeVisible();
    await typeSentence("The dog saw a cat.");
    await page.getByLabel("Set the rates myself").check();
    await expect(rates).toHaveCount(count);

    await page.evaluate(() => (location.hash = "ensemble"));
    await combination.getByText("Weight settings").click();
    await voters.getByLabel("second-order").check();
    await page.evaluate(() => (location.hash = "vote"));
    await expect(rates).toHaveCount(count + 1);
  });

  await test.step("an edited rate stays with its sentence", async () => {
    await rates.first().fill("0.1");
    await page.keyboard.press("Enter");
    await page.evaluate(() => (location.hash = "viterbi"));
    await expect(page.locator(".narration")).toHaveText(/^The tagger reads/);
    await typeSentence("A dog ran.");
    await page.evaluate(() => (location.hash = "vote"));
    await expect(rates.first()).toHaveValue("0.8");
    await typeSentence("The dog saw a cat.");
    await expect(rates.first()).toHaveValue("0.1");
  });

  await test.step("another model stays until the ensemble is asked for", async () => {
    const files = [{ name: "train", bytes: Buffer.from(DEV) }];
    const { model } = await treefold.run({
      kind: "training",
      files,
      settings: { parser: "greedy" },
    });
    await page.evaluate(() => (location.hash = "try"));
    const chooser = page.waitForEvent("filechooser");
    await app.button("Load a model").click();
    await (await chooser).setFiles({ name: "own.model", mimeType: "", buffer: Buffer.from(model) });
    await expect(page.locator(".model-facts")).toContainText("loaded from own.model");
    await app.reload();
    await app.button("Use the ensemble").click();
    await expect(page.locator(".model-facts")).toContainText("with the weighting “Plain vote”");
  });
});

test("a parser that is left out stays so when another's files go", async ({ app, page, site }) => {
  await page.goto("about:blank");
  await page.goto(`${site}?seed=1&combine-left-out=2#combine`);
  const outputs = (part: string, text: string) =>
    Object.fromEntries([2, 3, 4].map((every) => [`${part}.p${every}.conllu`, spoilt(text, every)]));
  await app.choose({ "gold.conllu": DEV }, "Gold dev file");
  await app.choose(outputs("dev", DEV), "Parses of the dev file");
  await app.choose(outputs("test", TEST), "Parses of the text to combine");
  const voters = page.getByRole("group", { name: "Members that vote" });
  async function expectLeftOut(): Promise<void> {
    await app.run("Combine the parsers");
    await page.getByText("Weight settings: members").click();
    await expect(voters.getByLabel("p3")).not.toBeChecked();
    await expect(voters.getByLabel("p4")).toBeChecked();
    await expect(app.step(COMBINATION).locator(".candidates")).not.toContainText("p3");
  }
  await expectLeftOut();
  for (const part of ["dev", "test"]) await app.button(`Remove ${part}.p2.conllu`).click();
  await expectLeftOut();
});

test("a search for rates unticks the members that it drops", async ({ app, page }) => {
  /** Hangs one word in `every` on the word before it. */
  function erring(conllu: string, every: number, offset: number): string {
    let words = 0;
    return conllu.replace(/^(\d+)((?:\t[^\t\n]*){5}\t)\d+/gm, (line, id: string, middle: string) =>
      words++ % every === offset ? `${id}${middle}${Number(id) - 1}` : line,
    );
  }
  // The twins err together, and outweigh the other two until one of them is dropped.
  const outputs = (part: string, text: string) => ({
    [`${part}.twin1.conllu`]: erring(text, 24, 0),
    [`${part}.twin2.conllu`]: erring(text, 24, 0),
    [`${part}.third.conllu`]: erring(text, 12, 1),
    [`${part}.fourth.conllu`]: erring(text, 12, 2),
  });
  await app.goTo("Parsers", "Outside parsers");
  await app.choose({ "gold.conllu": TRAIN }, "Gold dev file");
  await app.choose(outputs("dev", TRAIN), "Parses of the dev file");
  await app.choose(outputs("test", TEST), "Parses of the text to combine");
  await app.run("Combine the parsers");
  await page.getByRole("radio", { name: "Accuracy rates" }).check();
  await page.getByText("Weight settings: members").click();
  const voters = page.getByRole("group", { name: "Members that vote" });
  for (const count of [3, 4]) {
    if (count === 4) await voters.getByRole("checkbox", { checked: false }).click();
    await expect(app.step(COMBINATION).locator(".in-use")).toContainText(`${count} members`);
    await expect(voters.getByRole("checkbox", { checked: true })).toHaveCount(count);
    await expect(page.locator(".votes li")).toHaveCount(count);
  }
});

test("outside parsers are paired, checked and combined", async ({ app, page }) => {
  await app.goTo("Parsers", "Outside parsers");
  await expect(app.status).toHaveText("Add the gold dev file first.");
  const outputs = (part: string, text: string) => ({
    [`${part}.good.conllu`]: text,
    [`${part}.odd.conllu`]: spoilt(text, 2).replace(/^1\t[^\t]+/m, "1\t<num>"),
    [`${part}.poor.conllu`]: spoilt(text, 2),
  });
  await app.choose({ "gold.conllu": TRAIN }, "Gold dev file");
  await app.choose(outputs("dev", DEV), "Parses of the dev file");
  await app.choose(outputs("test", TEST), "Parses of the text to combine");
  await expect(app.status).toHaveText("Ready.");
  await app.button("Combine the parsers").click();
  await expect(app.status).toHaveText(/^Stopped: .*dev\.good\.conllu/);

  await app.choose({ "gold.conllu": DEV }, "Gold dev file");
  await app.set("Partner of dev.odd.conllu", "test.poor.conllu");
  await expect(page.getByLabel("Partner of dev.poor.conllu")).toHaveValue("test.odd.conllu");
  await app.run("Combine the parsers");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText(
    "dev.odd.conllu:3: FORM",
  );
  // Two of the three are wrong together, so only weights can find the gold trees.
  const combined = await app.download(app.step(COMBINATION), "All trees as CoNLL-U");
  expect(headsOf(combined)).toEqual(headsOf(TEST));

  await app.choose({ "answers.conllu": TEST }, "Gold test file");
  await expect(app.status).toHaveText("Ready.");
  await app.run("Combine the parsers");
  const scores = await app.numbers(RESULTS);
  expect(scores.get("Learned")).toBe(100);
  expect(scores.get("Plain vote")).toBeLessThan(100);
  const bins = app.step("Can the confidences be trusted?");
  await expect(bins).toBeVisible();
  const [, , ends] = (await app.rows("Can the confidences be trusted?")).at(-1) ?? [];
  // When all n = 20 sentences are right, Wilson's interval starts at n / (n + z²).
  expect(ends).toBe(`${((100 * 20) / (20 + 1.96 ** 2)).toFixed(1)} to 100.0`);
  await app.expectAccessible();
});

test("an audit finds a planted error, and says where it is", async ({ app }) => {
  const lines = TRAIN.split("\n");
  const at = lines.findIndex((line) => /^\d+\tthe\t.*\tdet\t/.test(line));
  const planted = lines.with(at, lines[at]?.replace("\tdet\t", "\tpunct\t") ?? "").join("\n");
  await app.choose({ "mine.conllu": planted });
  await app.goTo("Audit");
  await app.run("Audit the treebank");

  await app.set("In doubt", "label");
  await app.set("Label in the treebank", "punct");
  const [[, given, proposed, , place] = []] = await app.rows("Suspects");
  expect([given, proposed, place]).toEqual([
    expect.stringMatching(/^punct of/),
    expect.stringMatching(/^det of/),
    `mine.conllu:${at + 1}`,
  ]);
  await expect(app.step("Suspects").locator("mark")).toHaveText("the");
  expect(await app.download(app.step("Suspects"), "CSV")).toContain(`mine.conllu:${at + 1},`);
});
