// The editable <dep-tree>, on a page that has nothing else.
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { DepTree, WordEdit } from "treefold/dep-tree";
import { root } from "../support/paths.ts";
import { App } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Editor</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="background: Canvas"><main><h1>Editor</h1><dep-tree editable></dep-tree></main>`;

const COMPLETIONS = {
  deprel: ["det", "nsubj", "nmod", "obj", "root"],
  upos: ["NOUN", "VERB", "DET"],
  feats: ["Number=Sing", "Number=Plur|Case=Nom"],
  lemma: ["dogma"],
};

async function open(page: Page, site: string, forms: string[]) {
  await page.route(`${site}plain/**`, (route) =>
    route.fulfill(
      route.request().url().endsWith(".js")
        ? { path: path.join(root, "pkg/dist/browser/dep-tree.js") }
        : { body: HTML, contentType: "text/html" },
    ),
  );
  await page.goto(`${site}plain/`);
  const [tree, edits] = [page.locator("dep-tree"), [] as WordEdit[]];
  await page.exposeFunction("report", (edit: WordEdit) => edits.push(edit));
  await tree.evaluate(
    (tree: DepTree, { forms, completions }) => {
      Object.assign(tree, { sentence: { words: forms.map((form) => ({ form })) }, completions });
      const { report } = window as unknown as { report: (edit: WordEdit) => void };
      tree.addEventListener("word-edit", ({ detail }) => report(detail));
    },
    { forms, completions: COMPLETIONS },
  );
  await page.addScriptTag({ type: "module", url: "dep-tree.js" });
  return {
    tree,
    edits,
    word: (word: number) => page.locator(".word > .form").nth(word - 1),
    /** A column of CoNLL-U, with spaces between the words' values. */
    column: async (index: number) => {
      const lines = (await tree.evaluate((tree: DepTree) => tree.toConllu())).trim().split("\n");
      return lines.map((line) => line.split("\t")[index]).join(" ");
    },
  };
}

async function centre(target: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Types each text, but presses each name of a key. */
async function keys(page: Page, ...all: string[]): Promise<void> {
  for (const key of all) {
    await (/^[A-Z][a-z]+([A-Z][a-z]+)?$/.test(key)
      ? page.keyboard.press(key)
      : page.keyboard.type(key));
  }
}

test("arcs are dragged and clicked, and faults are marked at once", async ({ page, site }) => {
  const { tree, edits, word, column } = await open(page, site, ["The", "dogs", "<b>"]);
  const notes = page.locator(".notes");
  await word(2).dragTo(word(1));
  await word(3).click();
  await word(2).click();
  expect(await column(6)).toBe("2 3 _");
  await word(1).dragTo(word(3));
  await expect(notes).toHaveText(/^“The”, “dogs” and “<b>” form a cycle/);
  await expect(page.locator(".arc.fault")).toHaveCount(3);
  await page.getByRole("button", { name: "Make root" }).click();
  await expect(notes).toBeEmpty();
  await keys(page, "Home", "r");
  await expect(notes).toHaveText(/^“The” and “<b>” are both roots/);
  expect(await tree.evaluate((it: DepTree) => it.faults)).toEqual([
    { kind: "roots", words: [1, 3] },
  ]);
  await page.getByRole("button", { name: "Clear arc" }).click();

  await page.locator(".label").first().click();
  await page.getByRole("option", { name: "nsubj" }).click();
  expect([await column(6), await column(7)]).toEqual(["_ 3 0", "_ nsubj root"]);
  expect(edits.slice(-3)).toEqual([
    { word: 1, changes: { head: 0, deprel: "root" } },
    { word: 1, changes: { head: null, deprel: "" } },
    { word: 2, changes: { deprel: "nsubj" } },
  ]);

  await tree.evaluate((tree: DepTree) => {
    tree.marks = [
      { word: 2, column: "head", kind: "guessed" },
      { word: 2, column: "head", kind: "doubtful", message: "Only 40% sure." },
      { word: 3, column: "head", kind: "set" },
      { word: 1, column: "feats", kind: "slip", message: "No such feature." },
    ];
  });
  await expect(page.locator(".arc.guessed .label")).toHaveText("nsubj ?");
  await expect(page.locator(".arc.guessed .line")).not.toHaveCSS("stroke-dasharray", "none");
  await expect(notes.locator("p")).toHaveText([
    "“dogs”: Only 40% sure.",
    "“The”: No such feature.",
  ]);
  await new App(page).expectAccessible();
  await word(3).dragTo(word(2));
  await expect(page.locator(".arc.set .label")).toHaveText(["nsubj", "root"]);
});

test("a sentence is annotated by the keyboard alone", async ({ page, site }) => {
  const { word, column } = await open(page, site, ["The", "dogs", "bark"]);
  await keys(page, "Tab", "hdo", "Enter", "ld", "Enter", "td", "Tab", "dt", "Enter");
  await keys(
    page,
    "End",
    "r",
    "Enter",
    "ArrowLeft",
    "Enter",
    "ln",
    "ArrowDown",
    "ArrowUp",
    "Enter",
  );
  await keys(page, "fsing", "Enter", "fnom", "Enter", "fpl", "Enter", "mdog", "Enter");
  await keys(page, "tverb", "Escape", "h9", "Enter");
  await expect(page.locator(".status")).toHaveText(/^“9” is no other word/);
  await keys(page, "Escape", "ArrowUp", "la b", "Enter");
  await expect(page.locator(".status")).toHaveText("Label cannot have a space in it.");
  await keys(page, "Escape");
  await expect(word(3).locator("..")).toBeFocused();
  expect(await Promise.all([2, 3, 4, 5, 6, 7].map(column))).toEqual([
    "_ dog _",
    "DET _ _",
    "dt _ _",
    "_ Case=Nom|Number=Plur _",
    "2 3 0",
    "det nsubj root",
  ]);
});

for (const [direction, form, onward] of [
  ["left to right", "word", "ArrowRight"],
  ["right to left", "מילה", "ArrowLeft"],
] as const) {
  test(`100 words ${direction} keep their place when the host parses again`, async ({
    page,
    site,
  }) => {
    const { tree, word, column } = await open(page, site, Array<string>(100).fill(form));
    await tree.evaluate((tree: DepTree) => (tree.selected = 85));
    await word(85).click();
    await keys(page, onward, onward, "Enter", "lob");
    const before = await centre(word(87));
    await tree.evaluate((tree: DepTree) => {
      if (!tree.sentence || "tree" in tree.sentence) return;
      const words = tree.sentence.words.map((it, at) => ({
        head: at,
        deprel: "a:long:label",
        ...it,
      }));
      tree.sentence = { words };
    });
    expect(Math.abs((await centre(word(87))).x - before.x)).toBeLessThan(2);
    await keys(page, "Enter");
    await expect(word(87).locator("..")).toBeFocused();
    expect([await column(6), await column(7)].map((it) => it.split(" ")[86])).toEqual([
      "85",
      "obj",
    ]);

    // A drag that rests at the edge scrolls on.
    await word(87).hover();
    await page.mouse.down();
    await page.mouse.move(form === "word" ? 1279 : 0, before.y, { steps: 3 });
    await expect(word(100)).toBeInViewport({ ratio: 1 });
    await word(100).hover();
    await page.mouse.up();
    expect(await column(6)).toMatch(/ 87$/);
    await tree.evaluate((tree: DepTree) => tree.reset());
    await expect(word(1)).toBeInViewport();
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a finger taps or drags an arc, and a swipe only scrolls", async ({ page, site }) => {
    const { word, column } = await open(page, site, Array<string>(20).fill("word"));
    const screen = await page.context().newCDPSession(page);
    async function swipe(from: number, to: number): Promise<void> {
      const [start, end] = [await centre(word(from)), await centre(word(to))];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const touchPoints = [{ x: start.x + share * (end.x - start.x), y: start.y }];
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await word(2).tap();
    await word(1).tap();
    await page.getByRole("combobox", { name: "Label" }).tap();
    await page.getByRole("option", { name: "det" }).tap();
    await word(4).tap();
    await expect(page.locator(".status")).toHaveText(/^Now choose a dependent/);
    await swipe(4, 2);
    await expect.poll(() => column(6)).toMatch(/^2 4 _/);
    await swipe(5, 1);
    await expect(word(1)).not.toBeInViewport();
    expect([await column(6), await column(7)].join()).toMatch(/^2 4( _)+,det( _)+$/);
  });
});
