import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";
import { expectPortableDownloads } from "./svg-files.ts";

const RESULT = "The p that matches";

test("p follows the accuracy expected, typed or measured, and can be trained with", async ({
  app,
  page,
}) => {
  await app.choose({ "mine.conllu": sampleSentences(0, 200) });
  await app.goTo("Jackknifing", "Finding p");
  async function recommend(): Promise<number> {
    await app.run("Recommend p");
    return Number(/= (\d+)%/.exec(await app.step(RESULT).innerText())?.[1]);
  }

  await app.set("Expected tagging accuracy (%)", "60");
  const forPoorTags = await recommend();
  await app.set("Expected tagging accuracy (%)", "100");
  expect(await recommend()).toBeGreaterThan(forPoorTags);
  await expect(app.step(RESULT)).toContainText("No p gives tags that are 100.0% right");
  const highest = (await app.numbers(RESULT)).get("95%")?.toFixed(1) ?? "";
  await expect(app.step(RESULT)).toContainText(`95%, with ${highest}%`);
  expect(await expectPortableDownloads(page)).toEqual(["learning-curve.svg"]);

  await app.choose({ "sample.conllu": sampleSentences(200, 230) }, "Or a tagged sample");
  await expect(app.status).toHaveText("Ready.");
  const measured = await recommend();
  expect(measured).toBeGreaterThan(forPoorTags);

  await page.getByRole("radio", { name: "As recommended" }).check();
  await app.goTo("Start");
  await expect(page.getByLabel("Training tags")).toHaveValue(`linear:${measured}`);
});
