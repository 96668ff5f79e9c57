import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../support/paths.ts";
import { settingsOf, writesEnded } from "./app.ts";
import { expect, test } from "./fixtures.ts";
import { ROUTE_IDS } from "./routes.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a link carries the settings, and wins over those stored", async ({ app, page, site }) => {
  const [seed, parser] = [page.getByLabel("Seed", { exact: true }), page.getByLabel("to train")];
  await app.set("Seed", "7");
  await app.planSweep("gold, folds:2", 2);
  await app.button("Copy link").click();
  await expect(app.button("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${site}#jackknifing?seed=7&grid=gold,+folds:2&runs=2`);
  expect(page.url()).toBe(link);

  await test.step("going back keeps the settings", async () => {
    await page.goBack();
    await expect(page).toHaveURL(link.replace("jackknifing", ""));
  });

  await test.step("a link without a seed changes only what it names", async () => {
    await page.goto(`${site}?parser=beam`);
    await expect(seed).toHaveValue("7");
    await page.goto(site);
    await expect(parser).toHaveValue("beam");
  });

  await test.step("a link with a seed resets the rest", async () => {
    await page.goto(link); // Only what follows the # changes, as when a link is pasted.
    await expect(page).toHaveURL(link);
    await expect(page.getByLabel("Own grid")).toHaveValue("gold, folds:2");
    await app.goTo("Start");
    await expect(parser).toHaveValue("ensemble");
  });

  await test.step("bad values get a message and the default", async () => {
    await page.goto(`${site}?seed=1.5&parser=<b>&tags=folds:1&runs=0&sed=3&utm_source=mail`);
    await expect(page.getByRole("alert").getByRole("listitem")).toHaveCount(5);
    await expect(page.getByRole("alert")).toContainText("parser to “<b>”. It must be one of");
    await expect(page).toHaveURL(`${site}#?seed=1`);
    await app.button("Dismiss").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("the lessons' links are understood", async ({ page, site }) => {
  const lessons = readFileSync(path.join(root, "docs/teaching.md"), "utf8");
  const links = lessons.match(/(?<=`)#[a-z-]+\?seed=[^`]+/g) ?? [];
  expect(links.length).toBeGreaterThanOrEqual(3);
  for (const link of links) {
    const [view, query] = link.slice(1).split("?");
    expect(ROUTE_IDS).toContain(view);
    await page.goto("about:blank");
    await page.goto(site + link);
    await expect(page.getByRole("heading", { level: 2 }).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    // The page rewrites its address from the settings that it took.
    expect(Object.fromEntries(settingsOf(page))).toMatchObject(
      Object.fromEntries(new URLSearchParams(query)),
    );
  }
});

test("no server hears of what the user types", async ({ app, page, site }) => {
  const sent: Promise<string>[] = [];
  page.on("request", (request) => {
    const url = request.url().replace(/#.*/, "");
    sent.push(request.allHeaders().then(({ referer = "" }) => `${url} ${referer}`));
  });
  for (const [step, tab, label] of [
    ["Parsers", "Try a sentence", "Type or paste text"],
    ["Tagger", "Word by word", "Type a sentence"],
    ["Data", "Browse", "Form"],
  ] as const) {
    await app.goTo(step, tab);
    const field = page.getByLabel(label, { exact: true });
    await field.fill("confidential");
    await field.blur();
    await app.reload();
    await expect(field).toHaveValue("confidential");
  }
  expect(page.url().match(/confidential/g)).toHaveLength(3);
  expect((await Promise.all(sent)).join()).not.toMatch(/confidential|\?/);

  await test.step("a link with a query sends it once, and never as Referer", async () => {
    sent.length = 0;
    await page.goto(`${site}?seed=7&parser=beam&try-text=Old+form.#try`);
    await expect(page.getByLabel("Type or paste text")).toHaveValue("Old form.");
    await app.reload();
    await expect(page.getByLabel("Type or paste text")).toHaveValue("Old form.");
    expect(settingsOf(page).get("parser")).toBe("beam");
    expect((await Promise.all(sent)).filter((it) => it.includes("Old"))).toHaveLength(1);
  });
});

test("a link's text leaves the user's own alone", async ({ app, page, site }) => {
  const box = page.getByLabel("Type or paste text");
  async function type(text: string): Promise<void> {
    await box.fill(text);
    await box.blur();
    await page.evaluate(writesEnded);
  }
  async function comeBack(): Promise<void> {
    await page.goto(site);
    await app.goTo("Parsers", "Try a sentence");
  }
  await app.goTo("Parsers", "Try a sentence");
  await type("My own.");
  await page.goto(`${site}?seed=1&try-text=Theirs.#try`);
  await expect(box).toHaveValue("Theirs.");
  await comeBack();
  await expect(box).toHaveValue("My own.");

  await page.goto(`${site}#try?try-text=Theirs.`);
  await expect(box).toHaveValue("Theirs.");
  await type("Theirs, changed.");
  await app.reload();
  await expect(box).toHaveValue("Theirs, changed.");
  await app.button("Back to my text").click();
  await expect(box).toHaveValue("My own.");

  await page.goto(`${site}?try-text=Better.#try`);
  await app.button("Replace my text with this").click();
  await page.evaluate(writesEnded);
  await comeBack();
  await expect(box).toHaveValue("Better.");
});
