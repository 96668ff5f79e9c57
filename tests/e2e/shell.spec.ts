import { Linter } from "eslint";
import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";
import { ROUTE_IDS } from "./routes.ts";

test("every view can be entered directly, runs, and is accessible", async ({ app, page, site }) => {
  expect(ROUTE_IDS).toEqual(
    expect.arrayContaining(["train", "jackknifing", "finding-p", "projection", "transfer"]),
  );
  await app.choose({ "mine.conllu": sampleSentences(0, 30) });
  await expect(page.getByLabel("Role of mine.conllu")).toBeVisible();

  for (const id of ROUTE_IDS) {
    await test.step(`#${id}`, async () => {
      await page.goto(`${site}?grid=gold,linear:20&runs=2#${id}`);
      await expect(page.locator("nav [aria-current]").last()).toHaveAttribute("href", `#${id}`);
      await expect(page.getByRole("heading", { level: 2 }).first()).toBeVisible();
      await expect(page.getByText("Reading…")).toHaveCount(0);

      for (const bar of await page.getByRole("region", { name: "Run", exact: true }).all()) {
        if (!(await bar.innerText()).includes("Ready.")) continue;
        await bar.getByRole("button").press("Enter");
        await expect(bar).toContainText("Finished");
      }
      await expect(page.getByRole("alert")).toHaveCount(0);
      await app.expectAccessible();
    });
  }
});

test("each path shows its own steps, and an address brings its path", async ({ app, page }) => {
  const steps = page.getByRole("navigation", { name: "Steps" }).getByRole("link");
  const expectPath = async (has: string, lacks: string) => {
    await expect(steps.filter({ hasText: has })).toBeVisible();
    await expect(steps.filter({ hasText: lacks })).toHaveCount(0);
  };
  await page.getByRole("link", { name: "Work on your own treebank" }).click();
  await expect(app.step("Data")).toBeVisible();
  await app.reload();
  await expectPath("Audit", "Jackknifing");
  await page.evaluate(() => (location.hash = "folds"));
  await expectPath("Jackknifing", "Audit");
  await app.goTo("Data");
  await expectPath("Jackknifing", "Audit");
  await app.goTo("Tagger");
  await app.button("My treebank").click();
  await expect(app.step("Data")).toBeVisible();
  await expectPath("Audit", "Tagger");
});

test("the page's policy refuses other hosts and inline code", async ({ browser, site }) => {
  // A page of its own, since `page` fails on any violation. The other host is this same server.
  const page = await browser.newPage();
  await page.goto(site);
  const refused = await page.evaluate(
    async (other) => {
      const violation = () =>
        new Promise((resolve) =>
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)),
        );
      fetch(other).catch(() => undefined);
      const first = await violation();
      document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
      return [first, await violation()];
    },
    site.replace("127.0.0.1", "localhost"),
  );
  expect(refused).toEqual(["connect-src", "script-src-elem"]);
  await page.close();
});

test("a browser that cannot run the page is told why", async ({ browser, site }) => {
  for (const [lack, message] of [
    [
      "delete Array.prototype.toSorted",
      /too old .* Chrome or Edge 123, Firefox 126, Safari or iOS 17\.5/,
    ],
    ["WebAssembly.validate = () => false", /needs WebAssembly with SIMD/],
    ["", /could not load its code/],
  ] as const) {
    // A page of its own, since `page` fails on any error.
    const page = await browser.newPage();
    if (lack) await page.addInitScript(lack);
    else await page.route("**/*.js", (route) => route.abort());
    await page.goto(site);
    await expect(page.getByRole("alert")).toHaveText(message);
    await page.close();
  }

  const html = await (await fetch(site)).text();
  const [, check = ""] = /<script>(.*?)<\/script>/s.exec(html) ?? [];
  expect(check).toContain("too old");
  const syntaxErrors = new Linter().verify(check, {
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  });
  expect(syntaxErrors).toEqual([]);
});

test("a view's code is fetched when it is opened, and its settings hold before that", async ({
  browser,
  site,
}) => {
  // A page of its own, since `page` fails on any error.
  const page = await browser.newPage();
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${site}#jackknifing?seed=1&fold-n=7`);
  await expect(page.getByRole("status")).toHaveText("Ready.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(fetched.join()).not.toContain("folds-view");

  await page.getByRole("link", { name: "How it works", exact: true }).click();
  await expect(page.getByText("n = 7 parts")).toBeVisible();
  expect(fetched.join()).toContain("folds-view");

  await page.route("**/finding-p-view*", (route) => route.abort());
  await page.getByRole("link", { name: "Finding p", exact: true }).click();
  await expect(page.getByRole("alert")).toHaveText(/could not be fetched.*reload/);
  await page.close();
});
