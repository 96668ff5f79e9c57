import type { Page } from "@playwright/test";
import { sampleSentences } from "../support/data.ts";
import { App, writesEnded } from "./app.ts";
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

/** Shows a sentence without guesses. Returns a way to let the first parser arrive. */
async function openBeforeTheParser(page: Page, site: string): Promise<() => Promise<void>> {
  // A hidden tab puts off its training.
  await page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  await open(page, site, TREE(1, "Birds"));
  await page.getByText("Add more text").click();
  await page.getByLabel("Text to annotate").fill("Choirs sing");
  await button(page, "Add this text").click();
  await expect(word(page, 1)).toHaveText("Choirs");
  return async () => {
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: false });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect(
      page.locator("dep-tree").getByText("nsubj", { exact: true }).first(),
    ).toBeVisible();
  };
}

test("the first parser's guesses disturb no value that is being typed", async ({ page, site }) => {
  const parserArrives = await openBeforeTheParser(page, site);
  await word(page, 1).click();
  await page.getByRole("combobox", { name: "UPOS", exact: true }).fill("P");
  await parserArrives();
  await page.keyboard.type("ROPN");
  await page.keyboard.press("Enter");
  await expect(lines(page)).toHaveValue(/Choirs\t_\tPROPN\t_\t_\t2\tnsubj/);
});

test("retyped lines outlast guesses and edits, and refused ones stay", async ({ page, site }) => {
  const parserArrives = await openBeforeTheParser(page, site);
  await page.getByText("Join, remove or retype").click();
  const retyped = `# note = mine\n${await lines(page).inputValue()}`;
  await lines(page).fill(retyped);
  await parserArrives();
  await expect(lines(page)).toHaveValue(retyped);
  await set(page, 1, "UPOS", "PROPN");
  await expect(lines(page)).toHaveValue(/^# note = mine\n[^]*\tnsubj\t/);

  const taken = (await lines(page).inputValue()).replace("sent_id = 2", "sent_id = 1");
  await lines(page).fill(taken);
  await button(page, "Use these lines").click();
  await expect(page.getByRole("alert")).toHaveText("Another sentence has the sent_id 1.");
  await expect(lines(page)).toHaveValue(taken);
  await button(page, "Discard them").click();
  await expect(lines(page)).toHaveValue(/sent_id = 2/);
});

test("DEPS for every sentence reach those that are approved", async ({ page, site }) => {
  const file = TREE(1, "Birds") + TREE(2, "Choirs");
  const app = await open(page, site, file);
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Give every sentence DEPS").check();
  await expect(lines(page)).toHaveValue(/2:nsubj/);
  expect(await exported(app)).toBe(file.replace(/(\d)\t(nsubj|root)\t_/g, "$1\t$2\t$1:$2"));
});

test("a word with a space is respelt, and undone on a Russian keyboard", async ({ page, site }) => {
  await open(page, site, TREE(1, "Hà Nôi"));
  await expect(page.locator("dep-tree")).toBeFocused();
  await page.keyboard.press("w");
  await page.keyboard.insertText("Hà Nội");
  await page.keyboard.press("Enter");
  await expect(lines(page)).toHaveValue(TREE(1, "Hà Nội"));
  await page.dispatchEvent("dep-tree", "keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(lines(page)).toHaveValue(TREE(1, "Hà Nôi"));
});

test("a parser's output on the Data step opens as guesses", async ({ page, app }) => {
  await app.choose({ "own.conllu": TREE(1, "Birds") + TREE(2, "Choirs") });
  await page.evaluate(() => (location.hash = "annotate"));
  await page.getByLabel("The file’s trees are a parser’s guesses").check();
  await button(page, "own.conllu").click();
  await expect(page.getByText("0 of 2 sentences approved")).toBeVisible();
});

test("approved sentences give a curve, and go to the Data step", async ({ page, site }) => {
  const trees = Array.from({ length: 12 }, (_, at) => TREE(at, `Bird${at}`));
  const app = await open(page, site, trees.join("").replace("NOUN", "_"));
  await set(page, 1, "UPOS", "PROPN");
  await button(page, "Approve").click();
  await expect(app.step("Corrections")).toContainText("50 corrections per 100 words");
  await button(page, "Measure the curve").click();
  await expect(app.step("Does more annotation pay?")).toContainText("of the labelled arcs right");
  await button(page, "Add approved sentences to Data").click();
  await page.getByRole("link", { name: "Data step" }).click();
  await expect(page.getByText("own.conllu").first()).toBeVisible();
});

test("a file of one's own follows the edits, until something else changes it", async ({
  page,
  site,
}) => {
  // A test cannot press the system's dialog, so the file is one in the browser's private folder.
  await page.addInitScript(() => {
    const showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("own.conllu", { create: true });
    Object.assign(window, { showSaveFilePicker });
  });
  const saved = (replacement?: string) =>
    page.evaluate(async (replacement) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle("own.conllu");
      if (replacement) await new Blob([replacement]).stream().pipeTo(await handle.createWritable());
      return (await handle.getFile()).text();
    }, replacement);
  const app = await open(page, site, TREE(1, "Birds"));
  await button(page, "Keep saving to a file…").click();
  await set(page, 1, "UPOS", "PROPN");
  await expect(app.step("Keep your work")).toContainText("Nothing has changed since your last");
  await expect(async () => expect(await saved()).toContain("PROPN")).toPass({ timeout: 60_000 });

  await saved("another program's text");
  await set(page, 1, "UPOS", "PRON");
  await expect(page.getByRole("alert")).toContainText("Something else has changed the file");
  expect(await saved()).toBe("another program's text");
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

test("of two edits that cross, the later one says so, and its undo gives the other", async ({
  page,
  site,
  context,
}) => {
  await open(page, site, TREE(1, "Birds"));
  await set(page, 1, "Lemma", "bird");
  await page.evaluate(writesEnded);
  const other = await context.newPage();
  // The first tab hears nothing of this one, as if their edits came at the same moment.
  await other.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await other.goto(`${site}#annotate`);
  await set(other, 1, "UPOS", "PROPN");
  await other.evaluate(writesEnded);

  await set(page, 1, "UPOS", "PRON");
  await expect(page.getByRole("alert")).toContainText("Another tab changed the same sentence");
  await expect(lines(other)).toHaveValue(/\tPRON\t/);
  await button(page, "Undo").click();
  await expect(lines(page)).toHaveValue(/\tbird\tPROPN\t/);
});

test("the next sentence is the next in the text, or the most doubtful", async ({ page, site }) => {
  await open(page, site, sampleSentences(0, 60));
  await page.getByText("Add more text").click();
  const unheardOf = "Of of glorp , and to the the vrang , that by snee of , which zug and .";
  await page.getByLabel("Text to annotate").fill(`She left.\n\nHe slept.\n\n${unheardOf}`);
  await button(page, "Add this text").click();
  await expect(word(page, 1)).toHaveText("She");
  await button(page, "Skip").click();
  await expect(word(page, 1)).toHaveText("He");
  await button(page, "Previous sentence").click();

  await new App(page).set("Offer sentences", "doubt");
  // The order follows once the parser is trained and has been through the sentences.
  await expect(async () => {
    await new App(page).set("Sentence", "61");
    await expect(word(page, 1)).toHaveText("She");
    await button(page, "Skip").click();
    await expect(word(page, 1)).toHaveText("Of", { timeout: 1000 });
  }).toPass({ timeout: 60_000 });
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

test("an accepted arc that makes a cycle is told at once, and can be undone", async ({
  page,
  app,
}) => {
  const trees = Array.from({ length: 30 }, (_, at) => TREE(at, `Bird${at}`));
  const reversed = TREE(30, "Owls")
    .replace("2\tnsubj", "0\troot")
    .replace(/0\troot(?=.*\n\n)/, "1\tobj");
  await app.choose({ "own.conllu": trees.join("") + reversed });
  await page.evaluate(() => (location.hash = "audit"));
  await app.run("Audit the treebank");
  await button(page, "Correct in the editor").click();
  const form = page.getByRole("combobox", { name: "Form", exact: true });
  await expect(form).toHaveValue(/\w/);
  const suspected = await form.inputValue();
  await button(page, "Accept the parser’s arc").click();
  const bar = page.getByRole("group", { name: "The audit’s suspects" });
  await expect(bar.getByRole("alert")).toContainText(/form a cycle|are both roots/);
  await expect(form).toHaveValue(suspected);
  await expect(button(page, "Accept the parser’s arc")).toHaveCount(0);
  await expect(app.step("Keep your work")).toContainText("leave out 1 draft");
  await button(page, "Undo the last change").click();
  await expect(lines(page)).toHaveValue(reversed);
  await expect(bar).toContainText("2 suspects left");
});

test("a second root that came with the file is mended by accepting its suspect", async ({
  page,
  app,
}) => {
  const trees = Array.from({ length: 30 }, (_, at) => TREE(at, `Bird${at}`));
  await app.choose({
    "own.conllu": trees.join("") + TREE(30, "Owls").replace("2\tnsubj", "0\troot"),
  });
  await page.evaluate(() => (location.hash = "audit"));
  await app.run("Audit the treebank");
  await button(page, "Correct in the editor").click();
  await button(page, "Accept the parser’s arc").click();
  await expect(lines(page)).toHaveValue(TREE(30, "Owls"));
});
