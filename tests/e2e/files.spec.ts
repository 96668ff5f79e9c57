import { BROKEN, conllu, sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";
import { ROUTE_IDS } from "./routes.ts";

test("a bad file shows its line and blocks training until it is gone", async ({ app, page }) => {
  await app.choose({ "good.conllu": sampleSentences(0, 40), "bad.conllu": BROKEN });
  await expect(app.step("Data")).toContainText("Error on line 2");
  await expect(app.step("Data").locator("samp")).toContainText("oops");
  await expect(app.trainButton).toBeDisabled();
  await app.expectAccessible();

  await page.getByRole("button", { name: "Remove bad.conllu" }).click();
  await expect(app.trainButton).toBeEnabled();
});

test("dropped files replace the sample, and their roles can be changed", async ({ app, page }) => {
  const texts = { "a.conllu": sampleSentences(0, 30), "b.conllu": sampleSentences(30, 37) };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, texts);
  await page.dispatchEvent("body", "drop", { dataTransfer });

  await page.getByLabel("Role of b.conllu").selectOption("test");
  await expect(app.step("Data")).not.toContainText("English sample");
  await expect(page.locator(".division")).toContainText(/Test\s*7 sentences/);

  await page.getByLabel("Role of a.conllu").selectOption("test");
  await expect(page.getByRole("alert")).toContainText(/train/i);
  await expect(app.trainButton).toBeDisabled();

  await page.getByRole("button", { name: "Use the sample" }).click();
  await expect(app.status).toHaveText("Ready.");
});

test("a lone file is trained on whatever its name, until a training file comes", async ({
  app,
  page,
}) => {
  await app.choose({ "x-test.conllu": sampleSentences(0, 30) });
  await expect(page.getByLabel("Role of x-test.conllu")).toHaveValue("train");
  await expect(app.trainButton).toBeEnabled();

  await app.choose({ "x-train.conllu": sampleSentences(30, 60) });
  await expect(page.getByLabel("Role of x-test.conllu")).toHaveValue("test");
});

test("markup in names, words, labels and bad lines stays text", async ({ app, page }) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  const name = "<img src=x>.conllu";
  await app.choose({ [name]: `${markup}\n\n` });
  await expect(app.step("Data")).toContainText(name);
  await expect(app.step("Data").locator("samp").first()).toHaveText(markup);
  await expect(page.locator("main img")).toHaveCount(0);

  // They differ, since copies of one sentence cannot be divided into training and test data.
  const sentences = Array.from(
    { length: 40 },
    (_, at) =>
      `# sent_id = ${markup}\n${conllu([markup, "<b>", 2, "<i>"], [`&amp;${at}`, "VERB", 0, "root"])}`,
  );
  await app.choose({ [name]: sentences.join("") });
  await app.button(`Replace ${name} with it`).click();
  await app.goTo("Parsers");
  await app.set("Parsers to train", "greedy");
  await app.run("Train and compare");
  await expect(page.locator("dep-tree .form")).toHaveText([markup, /^&amp;\d+$/]);
  await expect(page.locator("dep-tree .gold .label").first()).toHaveText("<i>");
  await expect(page.locator("main").locator("img, b, i")).toHaveCount(0);
});

test("a worker that cannot start is reported, and the next try recovers", async ({
  page,
  site,
}) => {
  await page.route("**/*.wasm*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("503");
  await page.getByRole("button", { name: "Use the sample" }).click();
  await expect(page.getByRole("status")).toHaveText("Ready.");
});

test("a second file of one name replaces the first only when told to", async ({ app, page }) => {
  const names = page.getByRole("list", { name: "Files" }).locator(".file-name bdi");
  const division = page.locator(".division");
  await app.choose({ "a.conllu": sampleSentences(0, 30), "b.conllu": sampleSentences(30, 35) });
  await page.getByLabel("Role of b.conllu").selectOption("test");
  await app.choose({ "a.conllu": sampleSentences(0, 30), "b.conllu": sampleSentences(30, 38) });
  await expect(names).toHaveText(["a.conllu", "b.conllu", "b (2).conllu"]);
  await expect(app.status).toContainText("whether b (2).conllu replaces b.conllu");
  await app.expectAccessible();

  await app.button("Replace b.conllu with it").click();
  await expect(division).toContainText(/Training\s*30 sentences.*Test\s*8 sentences/);
  await app.button("Undo").click();
  await app.button("Keep both").click();
  await expect(division).toContainText(/Training\s*38 sentences.*Test\s*5 sentences/);

  await test.step("removing files and using the sample can be undone, the last first", async () => {
    await app.button("Remove a.conllu").click();
    await app.button("Use the sample").click();
    await expect(app.step("Data")).toContainText("English sample");
    await app.button("Undo").click();
    await expect(names).toHaveCount(2);
    await app.button("Undo").click();
    await expect(names).toHaveCount(3);
    await app.reload();
    await expect(division).toContainText(/Training\s*38 sentences.*Test\s*5 sentences/);
  });
});

test("the treebank that gets a corrected file stays in use", async ({ app, page }) => {
  await app.choose({
    "a-train.conllu": sampleSentences(0, 20),
    "b-train.conllu": sampleSentences(20, 40),
  });
  await app.choose({ "b-train.conllu": sampleSentences(20, 41) });
  await app.button("Replace b-train.conllu with it").click();
  await expect(page.getByLabel("Treebank", { exact: true })).toHaveValue("b");
});

test("PROJ tags follow their treebank's files, and go with them", async ({ app, page }) => {
  const mine = { "mine.conllu": sampleSentences(0, 30) };
  await app.choose(mine);
  await app.goTo("Jackknifing");
  await page.getByText("PROJ tags: none").click();
  await app.choose({ "tags.conllu": sampleSentences(30, 40) }, "PROJ tags for mine");
  await app.goTo("Data");
  await app.set("Treebank of mine.conllu", "Erzya");
  await app.goTo("Jackknifing");
  await expect(app.step("The sweep")).toContainText(/Data: Erzya.*PROJ tags: for 1 of 1/);

  await app.goTo("Data");
  await app.button("Remove mine.conllu").click();
  await expect(page.locator(".undo")).toContainText("Removed the PROJ tags tags.conllu");
  await app.choose({ "Erzya.conllu": sampleSentences(40, 70) });
  await app.goTo("Jackknifing");
  await expect(app.step("The sweep")).toContainText(/Data: Erzya.*PROJ tags: none/);
});

test("outside parsers whose files have one name all vote", async ({ app, page }) => {
  const [dev, text] = [sampleSentences(0, 20), sampleSentences(20, 30)];
  const [fits, applies] = ["Parses of the dev file", "Parses of the text to combine"];
  await app.goTo("Parsers", "Outside parsers");
  await app.choose({ "dev.conllu": sampleSentences(0, 19) }, "Gold dev file");
  for (const parser of ["malt", "mate"]) {
    await app.choose({ "dev.conllu": `# parser = ${parser}\n${dev}` }, fits);
    await app.choose({ "test.conllu": `# parser = ${parser}\n${text}` }, applies);
  }
  await app.button("Combine the parsers").click();
  await expect(app.status).toHaveText(/^Stopped: .*gold dev file\/dev\.conllu/);
  await app.choose({ "dev.conllu": dev }, "Gold dev file");
  await expect(page.locator(".undo")).toContainText("Replaced dev.conllu with another file");

  await page.getByLabel("Partner of dev.conllu").selectOption("test (2).conllu");
  page.once("dialog", (dialog) => void dialog.accept("malt.conllu"));
  await app.button("Rename dev.conllu").click();
  const partner = (name: string) => page.getByLabel(`Partner of ${name}`).locator(":checked");
  await expect(partner("malt.conllu")).toHaveText("test (2).conllu");
  await expect(partner("dev (2).conllu")).toHaveText("test.conllu");
  await app.run("Combine the parsers");
});

test("a long file name makes no view scroll sideways on a phone", async ({ app, page }) => {
  const long = "Averylongnamewithoutabreak".repeat(4);
  const file = (end: string, from = 0) => ({ [`${long}${end}`]: sampleSentences(from, from + 12) });
  await page.setViewportSize({ width: 360, height: 720 });
  await app.choose({ ...file("a-train.conllu"), ...file("b-train.conllu", 12) });
  await app.choose(file("a-train.conllu", 24));
  await app.goTo("Transfer", "Projection");
  await app.choose(file(".conllu"), "Target text");
  await app.choose({ [`${long}.conllu`]: `# other\n${sampleSentences(0, 12)}` }, "Translations");
  await app.run("Project tags");
  await app.goTo("Transfer", "Parser transfer");
  await app.choose({ ...file("a.proj.conllu"), ...file("b-test.conllu") }, "Treebanks");
  await app.goTo("Parsers", "Outside parsers");
  await app.choose(file(".conllu"), "Parses of the dev file");
  await app.choose(file(".conllu"), "Parses of the text to combine");

  for (const id of ROUTE_IDS) {
    await page.evaluate((id) => (location.hash = id), id);
    await expect(page.locator(`nav a[href="#${id}"][aria-current]`).last()).toBeVisible();
    const width = await page.evaluate(() => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      return document.documentElement.scrollWidth;
    });
    expect.soft(width, id).toBe(360);
  }
});

test("files of different parsers are combined only once paired by hand", async ({ app, page }) => {
  const text = sampleSentences(0, 12);
  await app.goTo("Parsers", "Outside parsers");
  await app.choose({ gold: text }, "Gold dev file");
  await app.choose({ "dev.malt": text, "dev.mate": text }, "Parses of the dev file");
  await app.choose({ "new.malt": text, "new.yara": text }, "Parses of the text to combine");
  await expect(app.status).toHaveText(/^First pair.*dev\.mate and new\.yara/);
  await page.getByLabel("Partner of dev.mate").selectOption("new.yara");
  await expect(page.getByLabel("Partner of dev.malt")).toHaveValue("new.malt");
  await expect(app.status).toHaveText("Ready.");
});
