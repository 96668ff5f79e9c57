// The built package, loaded by a plain `<script type="module">` with no bundler.
import path from "node:path";
import type { Page } from "@playwright/test";
import type { DepTree, TreeSentence } from "treefold/dep-tree";
import { root } from "../support/paths.ts";
import { sampleSentences } from "../support/data.ts";
import { CONTRACTIONS, FULL_SENTENCE } from "../support/trees.ts";
import { expect, test } from "./fixtures.ts";

const HTML = `<!doctype html><meta charset="utf-8"><dep-tree style="width: 400px"></dep-tree>`;

test.beforeEach(async ({ page, site }) => {
  await page.route(`${site}plain/**`, (route) => {
    const file = route.request().url().slice(`${site}plain/`.length);
    return route.fulfill(
      file ? { path: path.join(root, "pkg/dist", file) } : { body: HTML, contentType: "text/html" },
    );
  });
  await page.goto(`${site}plain/`);
});

/** Sets the sentence before the element is defined, as a page with a deferred script would. */
async function show(page: Page, sentence: TreeSentence): Promise<void> {
  await page
    .locator("dep-tree")
    .evaluate((tree, sentence) => void Object.assign(tree, { sentence }), sentence);
  await page.addScriptTag({ type: "module", url: "browser/dep-tree.js" });
}

/** Each word depends on the one before. */
const chain = (forms: string[]) => ({ forms, tree: { heads: forms.map((_, word) => word) } });

test("the API runs in a page", async ({ page, site }) => {
  const report = await page.evaluate(
    async ({ url, text }) => {
      const { Treefold } = (await import(url)) as typeof import("treefold");
      return new Treefold().check({ name: "a.conllu", bytes: new TextEncoder().encode(text) });
    },
    { url: `${site}plain/browser/index.js`, text: sampleSentences(0, 3) },
  );
  expect(report.sentences).toBe(3);
});

test("a loaded model parses text and streams, and <dep-tree> draws its sentences", async ({
  page,
  site,
}) => {
  await page.addScriptTag({ type: "module", url: "browser/dep-tree.js" });
  const streamed = await page.evaluate(
    async ({ url, text }) => {
      const { Treefold } = (await import(url)) as typeof import("treefold");
      const treefold = new Treefold();
      const files = [{ name: "a.conllu", bytes: new TextEncoder().encode(text) }];
      const settings = { parser: "greedy" } as const;
      const { model } = await treefold.run({ kind: "training", files, settings });

      const parser = await treefold.load(model);
      const sentences = await parser.parse("We gotta go. Fruit flies too.");
      const tree = document.querySelector("dep-tree");
      if (tree) tree.sentence = sentences[0];

      const [file, counts] = [new File(["Go on.\n".repeat(10_000)], "a.txt"), [] as number[]];
      for (const input of [file, file.stream()]) {
        counts.push((await parser.parse(input, { input: "lines" })).length);
      }
      const isLossless = tree?.toConllu() === (await treefold.writeConllu(sentences.slice(0, 1)));
      return { counts, isLossless };
    },
    { url: `${site}plain/browser/index.js`, text: sampleSentences(0, 40) + CONTRACTIONS },
  );
  expect(streamed).toEqual({ counts: [10_000, 10_000], isLossless: true });
  await expect(page.locator(".form")).toHaveText(["We", "got", "to", "go", "."]);
  await expect(page.locator(".token")).toHaveText("gotta");
});

test("<dep-tree> marks errors by shape and in words, and loads nothing else", async ({ page }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(path.basename(request.url())));
  await show(page, {
    forms: ["Time", "flies", "fast"],
    tree: {
      heads: [2, 0, 1],
      labels: ["compound", "root", "advmod"],
      upos: ["NOUN", "NOUN", "ADV"],
    },
    gold: { heads: [2, 0, 2], labels: ["nsubj", "root", "advmod"], upos: ["NOUN", "VERB", "ADV"] },
  });

  await expect(page.locator(".predicted.wrong-head .label")).toHaveText("× advmod");
  await expect(page.locator(".predicted.wrong-head .line")).not.toHaveCSS(
    "stroke-dasharray",
    "none",
  );
  for (const struck of [".predicted.wrong-label .label", ".wrong-tag"]) {
    await expect(page.locator(struck)).toHaveCSS("text-decoration-line", "line-through");
  }
  await expect(page.locator(".gold-tag")).toHaveText("VERB");
  await expect(
    page.getByRole("listitem", { name: /Wrong head; gold: advmod of “flies”/ }),
  ).toBeVisible();
  expect(requested).toEqual(["dep-tree.js"]);
});

for (const [direction, form] of [
  ["left to right", "word"],
  ["right to left", "מילה"],
] as const) {
  test(`<dep-tree> scrolls a long sentence ${direction} from its first word`, async ({ page }) => {
    await show(page, chain(Array.from({ length: 500 }, () => form)));
    const forms = page.locator(".form");
    await expect(forms).toHaveCount(500);
    await expect(forms.first()).toBeInViewport();
    await expect(forms.last()).not.toBeInViewport();

    const [first, second] = [await forms.nth(0).boundingBox(), await forms.nth(1).boundingBox()];
    expect((first?.x ?? NaN) < (second?.x ?? NaN)).toBe(direction === "left to right");

    await forms.last().scrollIntoViewIfNeeded();
    await expect(forms.last()).toBeInViewport();

    await page.locator("dep-tree").evaluate((tree: DepTree) => {
      tree.setAttribute("zoom", String(tree.fittingZoom));
    });
    const picture = page.locator("dep-tree svg");
    await expect(picture).toBeInViewport({ ratio: 0.9 });
    expect((await picture.boundingBox())?.width).toBeCloseTo(399, 0);
  });
}

test("<dep-tree> takes CoNLL-U, and gives words to the pointer and the keyboard", async ({
  page,
}) => {
  const tree = page.locator("dep-tree");
  await tree.evaluate((tree: DepTree, conllu) => {
    tree.conllu = conllu;
    tree.addEventListener("word-select", ({ detail }) => (tree.highlighted = [detail.word]));
  }, FULL_SENTENCE);
  await page.addScriptTag({ type: "module", url: "browser/dep-tree.js" });
  await expect(page.locator(".token")).toHaveText("Ann's");
  await expect(page.locator(".empty .form")).toHaveText("had");
  await expect(page.locator(".enhanced")).toHaveCount(0);
  await tree.evaluate((tree) => tree.toggleAttribute("enhanced"));
  await expect(page.locator(".enhanced .label")).toHaveText(["nsubj", "conj:and", "obj"]);

  const [columns, chosen] = [
    page.getByRole("tooltip").locator("dd"),
    page.locator("[aria-current] > .form"),
  ];
  await page.locator(".form", { hasText: "tea" }).click();
  await expect(columns).toHaveText("4 tea tea NOUN _ _ 3 obj 3:obj Gloss=<b>".split(" "));
  await expect(chosen).toHaveText("tea");
  await page.mouse.move(0, 0);
  for (const key of ["Home", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("tooltip")).toContainText("Part of the token “Ann's”");
  await expect(chosen).toHaveText("'s");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();
});

test("<dep-tree> saves light pictures from a dark page, in which text stays text", async ({
  page,
}) => {
  await show(page, chain(["<b>&", "\u0001"]));
  const saved = await page.locator("dep-tree").evaluate(async (tree: DepTree) => {
    Object.assign(tree.style, { colorScheme: "dark", color: "white" });
    const file = new DOMParser().parseFromString(tree.toSvg(), "image/svg+xml");
    const png = await createImageBitmap(await tree.toPng());
    const canvas = new OffscreenCanvas(png.width, png.height).getContext("2d");
    canvas?.drawImage(png, 0, 0);
    const pixels = canvas?.getImageData(0, 0, png.width, png.height).data ?? [];
    return {
      texts: [...file.querySelectorAll("text")].map(({ textContent }) => textContent),
      scale: png.width / Number(file.documentElement.getAttribute("width")),
      corner: pixels[0],
      hasInk: pixels.some((level) => level < 50),
    };
  });
  expect(saved).toEqual({ texts: ["<b>&", "\ufffd"], scale: 2, corner: 255, hasInk: true });
});
