import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { sampleSentences } from "../support/data.ts";
import { CONTRACTIONS } from "../support/trees.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

async function upload(page: Page, button: string, name: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

async function enter(page: Page, label: string | RegExp, text: string): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.blur();
}

/** Selects a word of the tree, once that is up to date. */
async function select(page: Page, word: number, form: string): Promise<void> {
  const drawn = page.locator("[aria-busy=false] .word > .form").nth(word - 1);
  await expect(drawn).toHaveText(form);
  await drawn.click();
}

async function change(page: Page, word: number, form: string, field: string, text: string) {
  await select(page, word, form);
  await page.getByRole("combobox", { name: field, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** One column of every word line. */
const column = (conllu: string, index: number) =>
  conllu.match(/^\d+\t.*/gm)?.map((line) => line.split("\t")[index]) ?? [];

test("a model is trained, kept and loaded, and parses text as it is edited", async ({
  app,
  page,
}) => {
  const [step, model] = [app.step("Try a sentence"), app.step("The model")];
  const conclusion = page.locator(".conclusion");
  const wholeText = () => app.download(step, "The whole text");
  await app.choose({ "mine.conllu": sampleSentences(0, 40) + CONTRACTIONS });
  await app.goTo("Parsers", "Try a sentence");
  await expect(step).toContainText("Press “Train a model”");
  // A network would see through the wrong tag that is set below.
  await model.getByText("Training settings").click();
  await app.set("Effort", "quick");
  await app.run("Train a model");

  await test.step("words are split, joined and retyped, and odd ones stay words", async () => {
    await enter(page, "Type or paste text", "We dont like New York.\n\n# _\t<b>");
    await change(page, 2, "dont", "Form", "do nt");
    await select(page, 5, "New");
    await app.button("Join with the next word").click();
    await select(page, 5, "New York");
    await change(page, 1, "We", "Form", "They");
    await expect(conclusion).toHaveText(/^The \d+ parsers agree on .* of 6 words/);
    const conllu = await wholeText();
    expect(column(conllu, 1).join("|")).toBe("They|do|nt|like|New York|.|#|_|<|b|>");
    expect(conllu).toContain("# text = They dont like New York.");
    const isUnspaced = column(conllu, 9).map((misc) => misc?.includes("SpaceAfter=No"));
    expect(isUnspaced.slice(0, 3)).toEqual([false, true, false]);
  });

  await test.step("the model's multiword tokens and lemmas show, and can be mended", async () => {
    await enter(page, "Type or paste text", "We gotta go. They wanna sing.");
    await expect(step.locator("dep-tree .token")).toHaveText("gotta");
    await expect(step.locator(".of-lemma")).toHaveText(["we", "get", "to", "go", "."]);
    await select(page, 2, "got");
    await app.button("Join with the next word").click();
    await step.getByRole("button", { name: "Next sentence" }).click();
    await change(page, 2, "wanna", "Form", "want to");
    const conllu = await wholeText();
    expect(column(conllu, 1).join(" ")).toBe("We gotta go . They want to sing .");
    expect(column(conllu, 2)).not.toContain("_");
    expect(conllu).toMatch(/^# newpar\n# sent_id = 1\n# text = We gotta go\.\n/);
    expect(conllu).toMatch(/# sent_id = 2\n# text = They wanna sing\.\n.*\n2-3\twanna\t/);
    await step.getByRole("button", { name: "Previous" }).click();
  });

  await test.step("a line break ends a sentence only if each line is one", async () => {
    await enter(page, "Type or paste text", "The dog\nsaw a cat. It ran.");
    const texts = async () => (await wholeText()).match(/(?<=^# text = ).*/gm);
    expect(await texts()).toEqual(["The dog saw a cat.", "It ran."]);
    await step.getByRole("button", { name: "One sentence a line" }).click();
    expect(await texts()).toEqual(["The dog", "saw a cat. It ran."]);
    await step.getByRole("button", { name: "Running text" }).click();
  });

  await test.step("edits stay with their own sentence while the text is typed on", async () => {
    const formsFor = async (text: string) => {
      await enter(page, "Type or paste text", text);
      return column(await wholeText(), 1).join(" ");
    };
    await enter(page, "Type or paste text", "Go on!");
    await change(page, 1, "Go", "Form", "Run");
    expect(await formsFor("Go on! ")).toBe("Run on !");
    expect(await formsFor("Go  on!Now! Go on!")).toBe("Run on ! Now ! Go on !");
    expect(await wholeText()).toContain("# text = Run on!\n");
    expect(await formsFor("Now! Go on!")).toBe("Now ! Go on !");
    expect(await formsFor("Go on! Now! Go on!")).toBe("Run on ! Now ! Go on !");
  });

  await test.step("a changed tag changes the trees, and takes its features with it", async () => {
    await enter(page, "Type or paste text", "The dog saw the cat.");
    await expect(conclusion).toHaveText(/of 6 words/);
    const before = await wholeText();
    expect(column(before, 5)[4]).not.toBe("_");
    await change(page, 5, "cat", "UPOS", "FELINE");
    await expect(step.getByRole("alert")).toContainText("The model has never seen");
    await change(page, 5, "cat", "UPOS", "pun");
    await expect(conclusion).toHaveText(/^Your tags change the head or the label of /);
    await expect(step.locator("tfoot")).toContainText("Δ");
    const after = await wholeText();
    expect([3, 5].map((index) => column(after, index)[4])).toEqual(["PUNCT", "_"]);
    expect(column(after, 7)).not.toEqual(column(before, 7));
    await page.getByLabel("Against").selectOption("greedy");
    await expect(step).toContainText("Above: ensemble. Below: greedy.");
    await app.expectAccessible();
    await app.reload();
    await expect(step.locator(".of-upos.set")).toHaveText("PUNCT");
    expect(await wholeText()).toBe(after);
    await change(page, 2, "dog", "Features", "plur");
    expect(column(await wholeText(), 5)[1]).toBe("Number=Plur");
    await app.button("Undo the edits").click();
    expect(await wholeText()).toBe(before);
  });

  const parsed = await wholeText();
  await test.step("a file gives what its text does when typed", async () => {
    const files = app.step("Parse a file");
    await upload(page, "Choose a text", "old.txt", Buffer.from("café", "latin1"));
    await expect(files.getByRole("alert")).toHaveText(/^old\.txt:1: this is not UTF-8/);
    await upload(page, "Choose a text", "pets.txt.gz", gzipSync("The dog saw the cat.\r\n"));
    expect(await app.download(files, "pets.parsed.conllu")).toBe(parsed);
  });

  await test.step("columns are recognised whatever the layout of text", async () => {
    const files = app.step("Parse a file");
    await files.getByText("One sentence a line").click();
    await upload(page, "Choose a text", "sheet.tsv", Buffer.from("ID\tFORM\n1\tDogs\n2\tbark\n"));
    await expect(files).toContainText("sheet.tsv is parsed: 1 sentence and 2 words");
    await upload(page, "Choose a text", "lines.txt", Buffer.from("The dog\nsaw the\ncat\n"));
    await expect(files).toContainText("lines.txt is parsed: 3 sentences and 5 words");
    await files.getByText("Running text").click();
    await expect(files).toContainText("That is with the other layout.");
    await files.getByRole("button", { name: "Parse it again" }).click();
    await expect(files).toContainText("lines.txt is parsed: 1 sentence and 5 words");
  });

  await test.step("a long file shows its progress, and what was parsed before a stop is kept", async () => {
    const files = app.step("Parse a file");
    const long = Buffer.from("The dog saw the cat.\n\n".repeat(1_000_000));
    await upload(page, "Choose a text", "long.txt", long);
    await expect(files.locator(".progress")).toContainText(/[1-9][\d,]+ words/);
    await files.getByRole("button", { name: "Stop" }).click();
    await expect(files).toContainText(/Stopped after [\d,]+ sentences/);
    const start = await app.download(files, "long.unfinished.conllu");
    expect(column(start, 6).slice(0, 6)).toEqual(column(parsed, 6));
    expect(column(start, 6).length % 6).toBe(0);
  });

  await test.step("the model downloads, loads again and survives a reload", async () => {
    const started = page.waitForEvent("download");
    await app.button("Download the model").click();
    const bytes = await readFile(await (await started).path());
    for (const [faulty, message] of [
      [bytes.subarray(0, -1), "bad.model: the model is cut short or altered"],
      [Buffer.from(bytes).fill(99, 8, 9), "bad.model: the model has format 99"],
    ] as const) {
      await upload(page, "Load a model", "bad.model", faulty);
      await expect(model.getByRole("alert")).toContainText(message);
      await expect(model).toContainText("trained on mine.");
    }
    await change(page, 5, "cat", "UPOS", "PUNCT");
    await upload(page, "Load a model", "again.model", bytes);
    await expect(model).toContainText("loaded from again.model.");
    await expect(step.locator(".of-upos.set")).toHaveCount(0);
    await expect(app.button("Undo the edits")).toHaveCount(0);
    await expect(app.step("Parse a file")).toContainText("That is with an earlier model.");
    await expect(conclusion).toBeVisible();
    await app.reload();
    await expect(model).toContainText("loaded from again.model.");
    expect(await wholeText()).toBe(parsed);
  });

  await test.step("the vote ends in the tree that the model parses to", async () => {
    await page.evaluate(() => (location.hash = "vote"));
    await page.getByLabel("Votes of").selectOption("model");
    await enter(page, "Type a sentence", "The dog saw the cat.");
    await expect(page.locator(".box .form").nth(2)).toHaveText("dog");
    await app.button("To the end").click();
    const arcs = await page.locator(".step-picture .arc").evaluateAll((all) => {
      const boxes = [...document.querySelectorAll(".step-picture .box")];
      const centres = boxes.map((box) =>
        parseFloat(box.getAttribute("transform")?.slice(10) ?? ""),
      );
      return all.map((arc) => {
        const line = arc.querySelector<SVGPathElement>(".line");
        const ends = [0, 1e6].map((at) => line?.getPointAtLength(at).x ?? 0);
        return ends.map((x) => centres.findIndex((centre) => Math.abs(centre - x) < 15)).join();
      });
    });
    const expected = column(parsed, 6).map((head, word) => `${head},${word + 1}`);
    expect(arcs.sort()).toEqual(expected.sort());
    await page.getByLabel("Set the rates myself").check();
    await expect(page.getByLabel(/^Rate of greedy for “.dog.”/u)).toHaveValue("0.8");
  });
});

test("the slides' vote is counted step by step, and follows its rates", async ({ page, site }) => {
  await page.goto(`${site}#vote`);
  const [narration, conclusion] = [page.locator(".narration"), page.locator(".conclusion")];
  await expect(conclusion).toHaveText(
    /“.mezi.”, which goes to “.domluvit.” with 1\.355 against 1\.342 .* 2 roots and 10 of 10/u,
  );
  await page.getByLabel("Position").fill("12");
  await expect(narration).toHaveText(/^Mate and Malt attach .*: 0\.829² \+ 0\.809² = 1\.342\.$/);
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await expect(narration).toHaveText(/^Turbo and MST .* = 1\.355\. So “.domluvit.” leads\.$/u);
  await new App(page).expectAccessible();

  await enter(page, /^Rate of Mate for “.mezi.”/u, "0.9");
  await enter(page, "Exponent", "1");
  await expect(conclusion).toHaveText(/“.nedokázaly.” with 1\.709 against 1\.646 .* 9 of 10/u);
  await page.reload();
  await expect(conclusion).toHaveText(/with 1\.709 against 1\.646/);
});
