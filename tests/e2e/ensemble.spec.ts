import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

const [RESULTS, ELECTION] = ["What the weights gain", "Why that head won"];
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

const headsOf = (conllu: string) => conllu.match(/(?<=^\d+(?:\t[^\t\n]*){5}\t)\d+/gm);

test("weights change the scores and trees of a trained ensemble", async ({ app, page }) => {
  await app.choose({ "my-train.conllu": TRAIN, "my-dev.conllu": DEV, "my-test.conllu": TEST });
  await app.goTo("Ensemble");
  await app.run("Train the ensemble");
  const [scores, election] = [await app.numbers(RESULTS), app.step(ELECTION)];
  const uas = (value = NaN) => `${value.toFixed(1)}% UAS`;
  for (const weighting of ["Plain vote", "Accuracy rates", "Agreements", "Learned"]) {
    await election.getByRole("radio", { name: weighting }).check();
    await expect(election.locator(".in-use")).toContainText(weighting);
    await expect(election.locator(".in-use")).toContainText(uas(scores.get(weighting)));
  }
  await app.button("Find next").click();
  await expect(election.locator(".candidates > li").nth(1)).toBeVisible();
  await expect(election.locator(".votes li")).toHaveCount(5);
  await election.locator("dep-tree .word").nth(2).locator(".tag").first().click();
  await expect(election.locator(".why")).toHaveText(/^“[^”]+” \(3\) attaches to/);
  expect(await app.download(election, "With confidences")).toContain("Confidence=");

  await page.locator(".clickable rect").nth(12).click();
  await expect(election).toContainText("POS:LAS to the power of 4");
  await app.reload();
  await expect(app.status).toHaveText("Finished earlier.");
  await expect(election).toContainText("POS:LAS to the power of 4");

  await election.getByText("Weight settings").click();
  const voters = election.getByRole("group", { name: "Members that vote" }).getByRole("checkbox");
  for (const member of [1, 2, 3, 4]) await voters.nth(member).uncheck();
  await expect(voters.first()).toBeDisabled();
  const [first] = (await app.numbers("Members, floor and ceiling")).values();
  await expect(election).toContainText(`1 member: ${uas(first)}`);

  await app.goTo("Ensemble", "Outside parsers");
  await app.choose({ "copy.conllu": TRAIN }, "Gold dev file");
  await app.set("Treefold’s parsers", "ensemble");
  await expect(page.getByText("The ensemble was trained on copy.conllu")).toBeVisible();
});

test("outside parsers are paired, checked and combined", async ({ app, page }) => {
  await app.goTo("Ensemble", "Outside parsers");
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
  const combined = await app.download(app.step(ELECTION), "All trees as CoNLL-U");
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
  await app.goTo("Ensemble", "Audit");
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
