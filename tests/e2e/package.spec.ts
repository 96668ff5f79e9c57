// The built package, loaded by a plain `<script type="module">` with no bundler.
import path from "node:path";
import type { Page } from "@playwright/test";
import type { TreeSentence } from "treefold/dep-tree";
import { root } from "../../scripts/lib/paths.ts";
import { sampleSentences } from "../support/data.ts";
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
    await expect(forms.first()).toBeInViewport();
    await expect(forms.last()).not.toBeInViewport();

    const [first, second] = [await forms.nth(0).boundingBox(), await forms.nth(1).boundingBox()];
    expect((first?.x ?? NaN) < (second?.x ?? NaN)).toBe(direction === "left to right");

    await forms.last().scrollIntoViewIfNeeded();
    await expect(forms.last()).toBeInViewport();
  });
}
