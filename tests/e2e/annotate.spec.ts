import type { Page } from "@playwright/test";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const TREE = (id: number, noun: string) =>
  `# sent_id = ${id}\n# text = ${noun} sing\n1\t${noun}\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tsing\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n`;

const word = (page: Page, id: number) => page.locator("dep-tree .word > .form").nth(id - 1);
const lines = (page: Page) => page.locator("textarea.conllu");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const exported = (app: App) => app.download(app.step("Keep your work"), "All sentences");

async function set(page: Page, id: number, field: string, value: string): Promise<void> {
  await word(page, id).click();
  await page.getByRole("combobox", { name: field, exact: true }).fill(value);
  await page.keyboard.press("Enter");
  await expect(lines(page)).toHaveValue(new RegExp(`^${id}\t.*\t${value}\t`, "m"));
}

async function open(page: Page, site: string, conllu: string): Promise<App> {
  await page.goto(`${site}#annotate`);
  const file = { name: "own.conllu", mimeType: "text/plain", buffer: Buffer.from(conllu) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(word(page, 1)).toBeVisible();
  return new App(page);
}

test("a parser learns from the first approved sentence, and its guesses stay guesses", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#annotate`);
  const app = new App(page);
  await page.getByLabel("Text to annotate").fill("Birds sing\n\nChoirs sing");
  await button(page, "Annotate this text").click();
  await set(page, 1, "UPOS", "NOUN");
  await set(page, 2, "UPOS", "VERB");
  await page.keyboard.press("r");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("alert")).toHaveText("Word 1, 'Birds', has no head");
  await word(page, 2).click();
  await word(page, 1).click();
  await set(page, 1, "Label", "nsubj");
  await button(page, "Approve").click();

  await expect(lines(page)).toHaveValue(/Choirs\t_\t\w+\t_\t_\t2\tnsubj\t_\t.*Unchecked=/);
  await set(page, 1, "UPOS", "PROPN");
  const [first, second] = (await exported(app)).split(/(?<=\n\n)/);
  expect(first).toBe(`# newpar\n${TREE(1, "Birds").replace(/_\n\n$/, "SpacesAfter=\\n\\n\n\n")}`);
  expect(second).toMatch(
    /annotation_status = draft\n.*PROPN.*Unchecked=LEMMA,XPOS,FEATS,HEAD,DEPREL/,
  );
  await expect(app.step("Keep your work")).toContainText(
    "Nothing has changed since your last copy",
  );
  await app.expectAccessible();
});

test("edits reach a second tab, and outlast a closed one with their undo", async ({
  page,
  site,
  context,
}) => {
  const file = TREE(1, "Birds").replaceAll("\n", "\r\n") + TREE(2, "Choirs").trimEnd();
  await open(page, site, file);
  const other = await context.newPage();
  await other.goto(`${site}#annotate`);
  await set(other, 1, "UPOS", "PROPN");
  await expect(lines(page)).toHaveValue(/PROPN/);
  await set(other, 1, "Label", "obj");
  await other.close();

  await page.reload();
  const app = new App(page);
  await expect(app.step("Keep your work")).toContainText("1 sentence has changed");
  expect(await exported(app)).toBe(
    TREE(1, "Birds").replace("NOUN", "PROPN").replace("nsubj", "obj") + TREE(2, "Choirs").trimEnd(),
  );
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(lines(page)).toHaveValue(TREE(1, "Birds"));
  expect(await exported(app)).toBe(file);
});

test("an older database takes annotation, and a full one loses none", async ({ page, site }) => {
  await page.goto(`${site}icon.svg`);
  await page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, 3);
        request.onupgradeneeded = () => {
          request.result.createObjectStore("kept").put({ seed: "77" }, "settings");
          request.result.createObjectStore("results").createIndex("fingerprint", "fingerprint");
          const shelves = request.result.createObjectStore("shelves", {
            keyPath: ["name", "plan"],
          });
          shelves.createIndex("age", ["name", "time"]);
        };
        request.onsuccess = resolve;
      }),
    `treefold ${new URL(site).pathname}`,
  );
  const app = await open(page, site, TREE(1, "Birds"));
  expect(page.url()).toContain("seed=77");
  await page.evaluate(() => {
    const add = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "add") ?? {};
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    addEventListener("freed", () => Object.defineProperty(IDBObjectStore.prototype, "add", add));
  });
  await set(page, 1, "UPOS", "PROPN");
  const warning = page.getByRole("alert").filter({ hasText: "has not stored your latest work" });
  expect(await app.download(warning, "Download")).toContain("PROPN");
  await page.evaluate(() => dispatchEvent(new Event("freed")));
  await button(page, "Try storing again").click();
  await expect(warning).toBeHidden();
  await page.reload();
  await expect(lines(page)).toHaveValue(/PROPN/);
});

test("the audit's suspects are accepted or dismissed in the editor", async ({ page, app }) => {
  const trees = Array.from({ length: 30 }, (_, at) => TREE(at, `Bird${at}`));
  const planted = trees.map((tree, at) =>
    at % 15 === 3 ? tree.replace("nsubj", at > 9 ? "obj" : "iobj") : tree,
  );
  await app.choose({ "own.conllu": planted.join("") });
  await page.evaluate(() => (location.hash = "audit"));
  await app.run("Audit the treebank");
  await expect(app.step("Suspects")).toContainText("2 suspects");
  await button(page, "Correct in the editor").click();
  await button(page, "Accept the parser’s arc").click();
  await expect(page.getByText("1 suspect left")).toBeVisible();
  await expect(page.getByText("The treebank attaches")).toBeVisible();
  await button(page, "Mine is right").click();
  await expect(page.getByText("0 suspects left")).toBeVisible();
  expect((await exported(app)).match(/\ti?obj\t/g)).toHaveLength(1);

  await page.getByRole("link", { name: "Back to the audit" }).click();
  await app.reload();
  await expect(app.step("Suspects")).toContainText("1 suspect");
  await expect(page.getByLabel("Show the dismissed")).toBeVisible();
});
