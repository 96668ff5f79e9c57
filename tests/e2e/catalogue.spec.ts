import { cp, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { root } from "../../scripts/lib/paths.ts";
import { publishTreebanks, takeTreebanks } from "../../scripts/lib/served-treebanks.ts";
import { conllu, sampleSentences } from "../support/data.ts";
import { treebankIn } from "../support/languages.ts";
import { App, settingsOf } from "./app.ts";
import { test as base, expect } from "./fixtures.ts";

const UD = "https://raw.githubusercontent.com/UniversalDependencies/";

/** Stands in for UD's host. */
interface Host {
  asked: string[];
  /** A file's text or a status. The page waits while a promise does. */
  answer: (name: string) => string | number | Promise<never>;
}

const OFFLINE = 0;

/** The test answers every request that is not for a local server, so none leaves the machine. */
const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  host: ({}, use) => use({ asked: [], answer: () => sampleSentences(0, 20) }),

  async watchPage({ page, context, host }, use) {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    await context.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      async (route, request) => {
        if (request.method() !== "GET" || !request.url().startsWith(UD)) faults.push(request.url());
        host.asked.push(request.url().slice(UD.length));
        const answer = await host.answer(path.posix.basename(request.url()));
        if (answer === OFFLINE) return route.abort("internetdisconnected");
        const content = typeof answer === "string" ? { body: answer } : { status: answer };
        return route.fulfill({ ...content, headers: { "Access-Control-Allow-Origin": "*" } });
      },
    );
    await use(undefined);
    expect(faults).toEqual([]);
  },
});
// Routing does not see what passes through a service worker.
test.use({ serviceWorkers: "block" });

const files = (page: Page) => page.getByRole("list", { name: "Files" }).locator(".file-name bdi");
const named = (page: Page) => settingsOf(page).get("treebank");

test("a treebank is fetched when asked, joined in order, credited and cached", async ({
  app,
  page,
  host,
}) => {
  await app.goTo("Data");
  const picker = app.step("Published treebanks");
  await expect(picker.getByRole("listitem")).toHaveCount(46);
  await picker.getByLabel("Smallest first").check();
  await expect(picker.getByRole("listitem").first()).toContainText("Marathi UFAL");
  await picker.getByLabel("Language").fill("russ");
  await expect(picker.getByRole("listitem")).toHaveText(
    /1,515,580 words, 1,204,557 for training.*CC BY-NC-SA 4.0 \(non-commercial\). By Kira Droganova/,
  );
  expect(host.asked).toEqual([]);

  const parts = ["dev", "test", "train-a", "train-b", "train-c"];
  const names = parts.map((part) => `ru_syntagrus-ud-${part}.conllu`);
  host.answer = (name) => conllu([name, "X", 0, "root"]);
  await app.button("Use Russian SynTagRus").click();
  await expect(files(page)).toHaveText(names);
  expect(host.asked).toEqual(names.map((name) => `UD_Russian-SynTagRus/r2.16/${name}`));
  await expect(page.locator(".credits")).toContainText("Olga Lyashevskaya and Daniel Zeman");
  expect(named(page)).toBe("ru_syntagrus-2.16");
  await app.expectAccessible();

  await app.button("Use the sample").click();
  await expect(picker.getByRole("listitem")).toContainText("Stored");
  expect(named(page)).toBeNull();
  host.answer = () => OFFLINE;
  await app.button("Use Russian SynTagRus").click();
  await expect(files(page)).toHaveText(names);
  await app.goTo("Data", "Browse");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([
    /train-a/,
    /train-b/,
    /train-c/,
    /-dev/,
    /-test/,
  ]);
});

test("each failure says its cause, and leaves the data alone", async ({ app, page, host }) => {
  await app.choose({ "mine.conllu": sampleSentences(0, 20) });
  await app.goTo("Data");
  const add = app.button("Add Tamil TTB");
  // The browser would ask the machine, which may have no network at all.
  const setOnline = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(navigator, "onLine", { value, configurable: true });
    }, value);
  await setOnline(true);
  for (const [status, message] of [
    [404, "has no ta_ttb-ud-train.conllu (404)"],
    [429, "a class shares one address"],
    [503, "status 503"],
    [OFFLINE, "The connection to raw.githubusercontent.com failed"],
  ] as const) {
    host.answer = (name) => (name.includes("train") ? status : sampleSentences(0, 5));
    await add.click();
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await setOnline(false);
  await add.click();
  await expect(page.getByRole("alert")).toContainText("You are offline");
  await setOnline(true);

  host.answer = () => new Promise(() => undefined);
  await add.click();
  await expect(page.locator(".download")).toContainText("Tamil TTB, file 3 of 3");
  await app.button("Cancel fetching").click();
  await expect(page.locator(".download").or(page.getByRole("alert"))).toHaveCount(0);
  await expect(files(page)).toHaveText(["mine.conllu"]);

  host.answer = () => sampleSentences(20, 40);
  await add.click();
  await expect(files(page)).toHaveCount(4);
  await expect(page.getByLabel("Treebank", { exact: true })).toHaveValue("ta_ttb");
  expect(host.asked.filter((url) => url.includes("-dev"))).toHaveLength(1);
});

test("a link names its treebank, and fetches it only when asked", async ({ page, site, host }) => {
  const app = new App(page);
  const offer = page.getByRole("group", { name: "This link’s treebank" });
  await page.goto(`${site}?treebank=nowhere`);
  await expect(offer).toContainText("nowhere, which this page does not offer");
  await app.button("Keep the data in use").click();
  await expect(app.status).toHaveText("Ready.");

  await page.goto(`${site}?treebank=ta_ttb-2.16#try`);
  await expect(offer).toBeVisible();
  await app.goTo("Parsers", "Error analysis");
  await expect(offer).toBeVisible();
  await app.goTo("Jackknifing");
  await expect(offer).toContainText("This link uses Tamil TTB (9,581 words");
  await expect(app.button("Run the sweep")).toBeDisabled();
  expect(host.asked).toEqual([]);
  await app.button("Fetch it").click();
  await expect(app.status).toHaveText("Ready.");

  await app.reload();
  await expect(app.status).toHaveText("Ready.");
  await expect(page.getByText("Data: ta_ttb")).toBeVisible();
  expect(host.asked).toHaveLength(3);
});

test("presets fill projection and transfer from the PUD treebanks", async ({
  app,
  page,
  host,
  site,
}) => {
  host.answer = (name) => treebankIn({ shift: name.charCodeAt(0) % 26 }, 0, 30);
  await app.goTo("Transfer");
  await app.button("Swedish from English, French and German").click();
  const slot = (name: string) => page.getByRole("group", { name, exact: true }).locator("bdi");
  await expect(slot("Target text")).toHaveText([/^sv_pud/]);
  await expect(slot("Translations")).toHaveText([/^de_pud/, /^en_pud/, /^fr_pud/]);
  await expect(slot("Gold tags")).toHaveText([/^sv_talbanken-ud-test/]);
  await app.run("Project tags");

  await app.goTo("Transfer", "Parser transfer");
  await app.button("All 13 languages").click();
  await expect(slot("Treebanks")).toHaveCount(13);
  await expect(app.status).toHaveText("Ready.");

  await test.step("a link names them, and asks before it replaces the files", async () => {
    await expect(page).toHaveURL(/projection-data=sv,sv_talbanken,de,en,fr&transfer-data=ar,cs,/);
    const offer = page.getByRole("group", { name: "This link’s treebank" });
    await page.goto(`${site}?transfer-data=en,xx&projection-data=de,sv_talbanken,sv#transfer`);
    await expect(offer).toContainText("xx_pud-2.16, which this page does not offer");
    await expect(app.button("Fetch")).toHaveCount(0);
    await app.button("Keep the data in use").click();
    await expect(slot("Treebanks")).toHaveCount(13);

    await app.goTo("Transfer", "Projection");
    await expect(offer).toContainText("German PUD");
    await expect(slot("Target text")).toHaveText([/^sv_pud/]);
    await app.button("Fetch them").click();
    await expect(slot("Target text")).toHaveText([/^de_pud/]);
    await expect(slot("Translations")).toHaveText([/^sv_pud/]);
    await expect(offer).toHaveCount(0);
  });
  expect(host.asked, "no file is fetched twice").toHaveLength(14);
});

test("a teacher’s folder is served with the page", async ({ page, host }, info) => {
  const [folder, outDir] = [info.outputPath("course"), info.outputPath("page")];
  await mkdir(path.join(folder, "week 1"), { recursive: true });
  for (const name of ["mi #1-train.conllu", "mi #1-test.conllu", "LICENSE.txt", "answers.txt"]) {
    await writeFile(path.join(folder, "week 1", name), sampleSentences(0, 20));
  }
  await writeFile(path.join(folder, "en_pud-ud-test.conllu"), sampleSentences(0, 20));
  await cp(path.join(root, "www/dist"), outDir, { recursive: true });
  const taken = await takeTreebanks(["--port", "80", "--treebanks", folder, "--host"]);
  expect(taken.rest).toEqual(["--port", "80", "--host"]);
  await expect(takeTreebanks([`--treebanks=${outDir}/none`])).rejects.toThrow("is not a folder");
  if (taken.folder) await publishTreebanks(taken.folder, outDir);

  const server = await preview({
    root: path.join(root, "www"),
    base: "/course/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    const [app, site] = [new App(page), server.resolvedUrls?.local[0] ?? ""];
    await page.goto(`${site}#data`);
    await app.button("Use week 1/mi #1").click();
    await expect(files(page)).toHaveText(["mi #1-test.conllu", "mi #1-train.conllu"]);
    expect(named(page)).toBe("local/week 1/mi #1");
    const served = async (name: string) => (await fetch(`${site}treebanks/week 1/${name}`)).status;
    expect([await served("LICENSE.txt"), await served("answers.txt")]).toEqual([200, 404]);

    await app.goTo("Transfer", "Parser transfer");
    await app.button("English, French and Swedish").click();
    await expect(app.status).toHaveText("Ready.");
    expect(host.asked).toEqual([expect.stringMatching(/fr_pud/), expect.stringMatching(/sv_pud/)]);
  } finally {
    await server.close();
  }
});
