import { plainTextIn, treebankIn } from "../support/languages.ts";
import { expect, test } from "./fixtures.ts";
import { expectPortableDownloads } from "./svg-files.ts";

const [AA, BB, ZZ] = [{ shift: 0 }, { shift: 3 }, { shift: 7, backwards: true }];

test("tags are projected onto plain text, and feed the sweep", async ({ app, page }) => {
  await app.choose({ "bb.conllu": treebankIn(BB, 150, 200) });
  await app.goTo("Transfer", "Projection");
  await expect(app.status).toHaveText("Choose a target text first.");
  await app.choose({ "bb.txt": plainTextIn(BB, 0, 120) }, "Target text");
  await expect(app.status).toHaveText("Add at least one translation first.");
  await app.choose(
    { "aa.conllu": treebankIn(AA, 0, 120), "cc.txt": plainTextIn({ shift: 9 }, 0, 120) },
    "Translations",
  );
  await app.button("Project tags").click();
  await expect(app.status).toHaveText(/^Stopped:.*cc\.txt.*no tags/);

  await app.choose({ "cc.conllu": treebankIn({ shift: 9 }, 120, 300) }, "Treebank for cc.txt");
  await app.choose({ "gold.conllu": treebankIn(BB, 120, 150) }, "Gold tags");
  await app.run("Project tags");
  const projected = app.step("Projected tags");
  const conclusion = await projected.locator(".conclusion").innerText();
  expect(Number(/([\d.]+)% of the gold tags/.exec(conclusion)?.[1])).toBeGreaterThan(60);
  expect(await app.download(projected, "CoNLL-U")).toContain("\tNOUN\t");
  expect(await expectPortableDownloads(page)).toEqual(["projection-coverage.svg"]);
  await app.expectAccessible();

  await app.button("Use in the sweep of bb").click();
  await app.planSweep("gold, linear:20, proj", 1);
  await app.run("Run the sweep");
  await expect(page.getByRole("group", { name: "PROJ test tags" })).toContainText("% UAS");
  expect((await app.numbers("Parsing accuracy")).get("PROJ tags")).toBeGreaterThan(0);
});

test("parallel treebanks give a heat map and table 2", async ({ app, page }) => {
  await app.goTo("Transfer", "Parser transfer");
  await expect(app.button("Run the transfer")).toBeDisabled();
  const languages = Object.entries({ aa: AA, bb: BB, "<b>zz": ZZ });
  await app.choose(
    Object.fromEntries(languages.map(([name, it]) => [`${name}.conllu`, treebankIn(it, 0, 80)])),
    "Treebanks",
  );
  await app.run("Run the transfer");

  await expect(page.locator("[aria-label=cell]").first().locator("rect")).toHaveCount(6);
  const rows = await app.rows("Does tagging the training data help?");
  expect(rows.map(([name]) => name)).toEqual(["<b>zz", "aa", "bb", "Mean", "Best for #/3"]);
  expect(rows[1]?.[3], "the language of the same word order is the best source").toMatch(/^bb /);
  const svg = await app.download(app.step("From each language"), "SVG");
  expect(svg).toContain("&lt;b&gt;zz");
  expect(svg).not.toMatch(/color(-mix)?\(|var\(/);
  await expect(page.locator("main b")).toHaveCount(0);
  await app.expectAccessible();
});

test("languages with PROJ files of their own say what they lack", async ({ app }) => {
  await app.goTo("Transfer", "Parser transfer");
  const files = (name: string, language: typeof AA) => ({
    [`${name}-ud-train.conllu`]: treebankIn(language, 0, 30),
    [`${name}-ud-test.conllu`]: treebankIn(language, 30, 40),
  });
  const proj = { "aa.proj.conllu": treebankIn(AA, 40, 70) };
  await app.choose({ ...files("aa", AA), ...files("bb", BB), ...proj }, "Treebanks");
  await expect(app.status).toContainText("bb has no PROJ file.");

  await app.choose({ "bb.proj.conllu": treebankIn(BB, 40, 70) }, "Treebanks");
  await app.run("Run the transfer");
  await expect(app.step("Does tagging")).toContainText(/at least as well for \d of 2 languages/);

  await app.button("Remove all").click();
  await expect(app.status).toContainText("at least two languages");
  await expect(app.step("Does tagging")).toHaveCount(0);
});

test("translations of one name all vote, and the result is taken by transfer", async ({
  app,
  page,
}) => {
  await app.goTo("Transfer", "Projection");
  await app.choose({ "aa_pud-ud-test.conllu": treebankIn(AA, 0, 30) }, "Target text");
  for (const language of [BB, ZZ, AA]) {
    await app.choose({ "aa_pud-ud-test.conllu": treebankIn(language, 0, 30) }, "Translations");
  }
  await app.button("Keep them all").click();
  await expect(page.getByText("aa_pud-ud-test (3).conllu is the target text itself")).toBeVisible();
  await app.run("Project tags");
  const projected = app.step("Projected tags");
  await expect(projected).toContainText("Tags from 2 translations");
  const tags = await app.download(projected, "CoNLL-U");

  await app.goTo("Transfer", "Parser transfer");
  await app.choose(
    {
      "aa_pud.proj.conllu": tags,
      "aa_news-ud-train.conllu": treebankIn(AA, 30, 50),
      "aa_news-ud-test.conllu": treebankIn(AA, 50, 60),
      "bb-train.conllu": treebankIn(BB, 30, 50),
      "bb-test.conllu": treebankIn(BB, 50, 60),
      "tagged.conllu": treebankIn(BB, 0, 30),
    },
    "Treebanks",
  );
  await expect(app.status).toContainText("bb has no PROJ file");
  await app.set("Role of tagged.conllu", "proj");
  await app.set("Language of tagged.conllu", "bb");
  await app.run("Run the transfer");
  const rows = await app.rows("Does tagging the training data help?");
  expect(rows.slice(0, 2).map(([name]) => name)).toEqual(["aa_news", "bb"]);
});

test("parallel treebanks go by the languages that are set for them", async ({ app }) => {
  await app.goTo("Transfer", "Parser transfer");
  await app.choose(
    { "pud.aa": treebankIn(AA, 0, 20), "pud.bb": treebankIn(BB, 0, 20) },
    "Treebanks",
  );
  await app.set("Language of pud.aa", "Zed");
  await app.run("Run the transfer");
  const rows = await app.rows("Does tagging the training data help?");
  expect(rows.slice(0, 2).map(([name]) => name)).toEqual(["Zed", "pud.bb"]);
});
