import { cp, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { root } from "../support/paths.ts";
import { publishTreebanks, takeTreebanks } from "../../www/served-treebanks.ts";
import { conllu, sampleSentences } from "../support/data.ts";
import { treebankIn } from "../support/languages.ts";
import { App, settingsOf, writesEnded } from "./app.ts";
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

test("one's own files stay one treebank beside a published one, and can be moved", async ({
  app,
  page,
}) => {
  const own = {
    "train.conllu": sampleSentences(20, 50),
    "dev.conllu": sampleSentences(50, 55),
    "test.conllu": sampleSentences(55, 62),
  };
  const whole = /Training\s*30 sentences.*Development\s*5 sentences.*Test\s*7 sentences/;
  const [division, picker] = [
    page.locator(".division"),
    page.getByLabel("Treebank", { exact: true }),
  ];
  await app.choose(own);
  await app.goTo("Data");
  await app.button("Add Tamil TTB").click();
  await expect(picker.locator("option")).toHaveText(["ta_ttb", "treebank"]);
  await picker.selectOption("treebank");
  await expect(division).toContainText(whole);
  await app.set("Treebank of ta_ttb-ud-test.conllu", "treebank");
  await expect(division).toContainText(/Test\s*27 sentences/);

  await page.getByLabel("Keep the files in use too").uncheck();
  await app.button("Use Tamil TTB").click();
  await expect(files(page)).toHaveCount(3);
  await app.button("Undo").click();
  await expect(files(page)).toHaveCount(6);

  await app.button("Use the sample").click();
  await app.choose(own);
  await expect(division).toContainText(whole);
});

test("a block page is named and not cached, and one that was cached is dropped", async ({
  app,
  page,
  host,
}) => {
  const blocked = "<!doctype html>\n<title>Blocked</title>";
  await page.evaluate(
    async ({ folder, answers }) => {
      const cache = await caches.open("treefold-data-v1");
      for (const [role, text] of Object.entries(answers)) {
        await cache.put(`${folder}ta_ttb-ud-${role}.conllu`, new Response(text));
      }
    },
    {
      folder: `${UD}UD_Tamil-TTB/r2.16/`,
      answers: { dev: sampleSentences(0, 5), test: blocked, train: "Access denied" },
    },
  );
  await app.goTo("Data");
  host.answer = () => blocked;
  await app.button("Use Tamil TTB").click();
  await expect(page.getByRole("alert")).toContainText(
    "ta_ttb-ud-test.conllu is a web page, not a treebank",
  );
  await expect(files(page)).toHaveText(["English sample"]);

  host.answer = () => sampleSentences(5, 25);
  await app.button("Use Tamil TTB").click();
  await expect(page.locator(".division")).toContainText(/20 sentences.*5 sentences.*20 sentences/);
  expect(host.asked.map((url) => /-ud-(\w+)/.exec(url)?.[1])).toEqual(["test", "test", "train"]);
});

test("a link carries the chosen treebank and the roles, and tells of the rest", async ({
  app,
  page,
  host,
}) => {
  const [division, notice] = [
    page.locator(".division"),
    page.getByRole("group", { name: "This link’s data" }),
  ];
  const open = async (link: string) => {
    await page.evaluate(writesEnded);
    await page.goto("about:blank");
    await page.goto(link);
  };
  host.answer = (name) => sampleSentences(0, name.length);
  await app.goTo("Data");
  await app.button("Use Marathi UFAL").click();
  await page.getByLabel("Keep the files in use too").check();
  await app.button("Add Tamil TTB").click();
  await app.button("Remove ta_ttb-ud-test.conllu").click();
  await page.getByLabel("Role of ta_ttb-ud-dev.conllu").selectOption("test");
  const arranged = /Training\s*22 sentences.*Development\s*0 sentences.*Test\s*20 sentences/;
  await expect(division).toContainText(arranged);
  const link = page.url();

  await app.button("Use the sample").click();
  await expect(files(page)).toHaveText(["English sample"]);
  await open(link);
  await app.button("Fetch them").click();
  await expect(division).toContainText(arranged);
  await expect(page).toHaveURL(link);
  await expect(notice).toHaveCount(0);

  await test.step("the same treebanks, arranged otherwise, are told apart", async () => {
    await page.getByLabel("Role of ta_ttb-ud-dev.conllu").selectOption("dev");
    await expect(page).not.toHaveURL(link);
    await open(link);
    await expect(notice).toContainText("the figures will differ");
    await app.button("Use its treebanks as it has them").click();
    await expect(division).toContainText(arranged);
    await expect(notice).toHaveCount(0);
  });

  await test.step("own files and PROJ tags are named on copying and on opening", async () => {
    await app.choose({ "secret.conllu": sampleSentences(30, 50) });
    await app.goTo("Jackknifing");
    await page.getByText("PROJ tags: none").click();
    await app.choose({ "secret-tags.conllu": sampleSentences(50, 60) }, "PROJ tags for ta_ttb");
    await app.button("Copy link").click();
    const omissions = "leaves out files from disk and PROJ tags";
    await expect(page.getByRole("group", { name: "The copied link" })).toContainText(omissions);
    const own = page.url();
    expect(own).not.toContain("secret");
    await app.button("Remove secret-tags.conllu").click();
    await open(own);
    await expect(notice).toContainText(omissions);
    await page.getByText("PROJ tags: none").click();
    await app.choose({ "other-name.conllu": sampleSentences(50, 60) }, "PROJ tags for ta_ttb");
    await expect(notice).toHaveCount(0);
  });
});

test("one's own cut of a published file is not taken for it", async ({ app, page, site }) => {
  const cut = (language: string) => ({ [`${language}_pud-ud-test.conllu`]: sampleSentences(0, 9) });
  const slot = page.getByRole("group", { name: "Treebanks", exact: true }).locator("bdi");
  await app.goTo("Transfer", "Parser transfer");
  await app.choose({ ...cut("en"), ...cut("sv") }, "Treebanks");
  await expect(page).toHaveURL(/without=files/);
  expect(settingsOf(page).has("transfer-data")).toBe(false);

  await page.evaluate(writesEnded);
  await page.goto(`${site}?transfer-data=en,fr,sv#transfer`);
  await app.button("Fetch them").click();
  await expect(slot).toHaveCount(3);
  await app.button("Undo").click();
  await expect(slot).toHaveCount(2);
});

// This is what users' browsers hold. If it fails, convert what is stored: never change the test.
test("files stored without ids keep their treebanks, pairs, taggers and presets", async ({
  page,
  site,
}) => {
  await page.goto(`${site}icon.svg`);
  await page.evaluate(
    async ({ texts, host }) => {
      const file = (name: string, at = 0) => ({ name, bytes: new TextEncoder().encode(texts[at]) });
      const stored = {
        settings: { "transfer-data": "en,sv" },
        "data.files": [file("dev.conllu"), file("pud-test-en.conllu", 1), file("train.conllu", 2)],
        "sweep.proj": new Map([["train", file("tags.conllu")]]),
        "combine.fit": [file("a.dev"), file("b.dev")],
        "combine.apply": [file("a.test"), file("b.test")],
        "combine.pairs": new Map([["a.dev", "b.test"]]),
        "projection.sources": [file("de.txt")],
        "projection.treebanks": new Map([["de.txt", file("german.conllu")]]),
        "transfer.files": [file("en_pud-ud-test.conllu"), file("sv_pud-ud-test.conllu")],
      };
      const cache = await caches.open("treefold-data-v1");
      for (const path of ["English-PUD/r2.16/en", "Swedish-PUD/r2.16/sv"]) {
        await cache.put(`${host}UD_${path}_pud-ud-test.conllu`, new Response(texts[0]));
      }
      const request = indexedDB.open("treefold", 2);
      request.onupgradeneeded = () => {
        const database = request.result;
        database
          .createObjectStore("results", { autoIncrement: true })
          .createIndex("fingerprint", "fingerprint");
        database
          .createObjectStore("shelves", { keyPath: ["name", "plan"] })
          .createIndex("age", ["name", "time"]);
        const kept = database.createObjectStore("kept");
        for (const [key, value] of Object.entries(stored)) kept.put(value, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    { texts: [sampleSentences(0, 9), sampleSentences(9, 18), sampleSentences(18, 27)], host: UD },
  );

  const app = new App(page);
  await page.goto(`${site}#data`);
  await app.button("Remove dev.conllu").click();
  await expect(files(page)).toHaveCount(2);
  await app.goTo("Jackknifing");
  await expect(app.step("The sweep")).toContainText(/Data: train\..*PROJ tags: for 1 of 1/);
  await app.goTo("Parsers", "Outside parsers");
  await expect(page.getByLabel("Partner of a.dev").locator(":checked")).toHaveText("b.test");
  await app.goTo("Transfer", "Projection");
  await expect(page.getByRole("group", { name: "Treebank for de.txt" })).toContainText("german");
  await app.goTo("Transfer", "Parser transfer");
  await expect(page).toHaveURL(/#transfer.*&data=/);
  expect(settingsOf(page).get("transfer-data")).toBe("en,sv");
});
