import { BROKEN, conllu, sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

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

  const sentence = conllu([markup, "<b>", 2, "<i>"], ["&amp;", "VERB", 0, "root"]);
  await app.choose({ [name]: `# sent_id = ${markup}\n${sentence}`.repeat(40) });
  await app.button(`Replace ${name} with it`).click();
  await app.goTo("Parsers");
  await app.set("Parsers to train", "greedy");
  await app.run("Train and compare");
  await expect(page.locator("dep-tree .form")).toHaveText([markup, "&amp;"]);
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
