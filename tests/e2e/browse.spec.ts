import { open, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { BROKEN, conllu, sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

const CROSSING = conllu(
  ["Cafe\u0301s", "NOUN", 3, "obj"],
  ["can", "AUX", 0, "root"],
  ["<b>close", "VERB", 2, "xcomp"],
);

test("20,000 sentences are counted, listed a few at a time, and searched", async ({
  app,
  page,
}) => {
  // The comments make the file large enough to be stored as a blob.
  const numbered = (_: unknown, index: number) =>
    `# ${"-".repeat(100)}\n${conllu([`w${index + 1}`, "X", 0, "root"])}`;
  await app.choose({
    "big-train.conllu": Array.from({ length: 19_998 }, numbered).join(""),
    "big-test.conllu": conllu(["w1", "X", 0, "root"]) + CROSSING,
  });
  await app.goTo("Data", "Browse");
  await expect(app.step("The treebank")).toContainText("20,000 sentences and 20,002 words");
  const topic = (name: string) => page.getByRole("group", { name, exact: true }).first();
  await expect(topic("Unknown words")).toContainText("75.0% of the test words never occur");
  await expect(topic("Non-projectivity")).toContainText("1 of 20,002 arcs");

  const list = page.getByRole("listbox");
  const selected = list.getByRole("option", { selected: true });
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
  await list.getByRole("option", { name: "train 10,003 w10003" }).click();
  await expect(page.locator("dep-tree .form")).toHaveText(["w10003"]);
  expect(await list.getByRole("option").count()).toBeLessThan(50);
  await list.press("End");
  await expect(selected).toHaveText("test 2 Cafe\u0301s can <b>close");
  await expect(selected).toBeInViewport();
  await expect(page.getByText("From big-test.conllu:3")).toBeVisible();

  const conclusion = app.step("Sentences").locator(".conclusion");
  await page.getByLabel("Form", { exact: true }).fill("w1999*");
  await expect(conclusion).toHaveText("Found 10 words in 10 sentences.");
  await page.getByLabel("Form", { exact: true }).fill("CAFÉS");
  await expect(list.locator("mark")).toHaveText(["Cafe\u0301s"]);
  await page.getByLabel("Tag", { exact: true }).selectOption("VERB");
  await expect(conclusion).toHaveText("No word meets all these conditions.");

  await topic("Non-projectivity").locator(".clickable rect").click();
  await expect(page.getByLabel("Label", { exact: true })).toHaveValue("obj");
  await expect(conclusion).toHaveText("Found 1 word in 1 sentence.");
  await expect(page).toHaveURL(/#browse\?.*find-label=obj&find-non-projective=true/);
  await expect(page.locator("main b")).toHaveCount(0);
  await app.expectAccessible();

  await app.reload();
  await expect(app.step("The treebank")).toContainText("20,000 sentences and 20,002 words");
  await expect(conclusion).toHaveText("Found 1 word in 1 sentence.");
});

test("faulty sentences are shown in their file, and can be skipped", async ({
  app,
  page,
}, info) => {
  const [packed, huge] = [info.outputPath("x-train.conllu.gz"), info.outputPath("huge.conllu")];
  await writeFile(packed, gzipSync(CROSSING + BROKEN + sampleSentences(0, 30) + BROKEN));
  await app.choose([packed]);
  await expect(app.status).toContainText("x-train.conllu.gz has errors");
  await app.button("line 6").click();
  const lines = page.getByRole("group", { name: "near line 6" }).getByRole("row");
  await expect(lines.nth(1)).toContainText("can");
  await expect(lines.and(page.locator("[aria-current]"))).toHaveText(/^62sing.*oops/);
  await app.expectAccessible();

  await page.getByLabel("Skip 2 faulty sentences, and use the other 31").check();
  await app.choose({
    "x-dev.conllu": sampleSentences(0, 2),
    "x-test.conllu": sampleSentences(1, 4),
  });
  await expect(page.locator(".overlap")).toHaveText([
    /training data holds 3 of the 3 test/,
    /training data holds 2 of the 2 dev/,
    /dev data holds 1 of the 3 test/,
  ]);
  await app.reload();
  await expect(app.status).toHaveText("Ready.");

  // Sparse, so it takes no room on disk.
  const file = await open(huge, "w");
  await file.truncate(3e9);
  await file.close();
  await app.choose([huge]);
  await expect(page.getByRole("alert")).toContainText(
    "huge.conllu is too large: it holds 3000.0 MB",
  );
  await expect(app.status).toHaveText("Ready.");

  await app.goTo("Transfer", "Parser transfer");
  await app.choose([packed], "Treebanks");
  await page.getByLabel("Skip 2 faulty sentences").check();
  await expect(page.getByText("2 errors")).toBeVisible();
});
