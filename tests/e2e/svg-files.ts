// Exported SVG, as a program that is not a browser draws it.
import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { Resvg } from "@resvg/resvg-js";

/** Two renderers smooth an edge differently, but by less than this, of 255. */
const TOLERANCE = 100;
/** The pixels that may differ by more, at corners and at the ends of dashes. */
const MOST_STRAY_PIXELS = 20;

const withoutText = (svg: string) =>
  svg.replace("</svg>", "<style>text { display: none }</style></svg>");

/** Its `pixels` are RGBA, row by row. */
function drawnByResvg(svg: string) {
  const { width, height, pixels } = new Resvg(svg, {
    font: { loadSystemFonts: !svg.includes("<style>") },
  }).render();
  return { width, height, pixels };
}

/** The shapes' pixels, and the box of each text. */
async function drawnByBrowser(blank: Page, svg: string) {
  await blank.setContent(svg);
  const { pixels, texts } = await blank.evaluate(async (shapes) => {
    const corner = document.querySelector("svg")?.getBoundingClientRect() ?? new DOMRect();
    const texts = [...document.querySelectorAll("text")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { text: element.textContent, x: x - corner.x, y: y - corner.y, width, height };
    });
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(shapes)}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const data = canvas?.getImageData(0, 0, image.width, image.height).data ?? [];
    const pixels = btoa(Array.from(data, (level) => String.fromCharCode(level)).join(""));
    return { pixels, texts: texts.filter(({ text }) => text.trim()) };
  }, withoutText(svg));
  return { pixels: Buffer.from(pixels, "base64"), texts };
}

/** resvg draws the shapes as a browser does, and puts ink where each text is. Fonts may differ. */
export async function expectPortable(page: Page, name: string, svg: string): Promise<void> {
  expect(svg, name).not.toMatch(/="[^"]*(calc|var|color|color-mix|light-dark)\(/);
  const blank = await page.context().newPage();
  const browser = await drawnByBrowser(blank, svg);
  await blank.close();
  const [shapes, whole] = [drawnByResvg(withoutText(svg)), drawnByResvg(svg)];
  const differs = (one: Buffer, other: Buffer, pixel: number, by: number) =>
    [0, 1, 2].some(
      (hue) => Math.abs((one[4 * pixel + hue] ?? 0) - (other[4 * pixel + hue] ?? 0)) > by,
    );

  expect(shapes.pixels.length, name).toBe(browser.pixels.length);
  let stray = 0;
  for (let pixel = 0; pixel < shapes.width * shapes.height; pixel++) {
    if (differs(shapes.pixels, browser.pixels, pixel, TOLERANCE)) stray++;
  }
  expect(stray, `${name}: pixels that differ`).toBeLessThanOrEqual(MOST_STRAY_PIXELS);

  const missing = browser.texts.filter(({ x, y, width, height }) => {
    for (let row = Math.floor(y); row < y + height; row++) {
      for (let column = Math.floor(x); column < x + width; column++) {
        if (differs(shapes.pixels, whole.pixels, row * whole.width + column, 30)) return false;
      }
    }
    return true;
  });
  expect(browser.texts.length, name).toBeGreaterThan(0);
  expect(missing, `${name}: texts that are not drawn`).toEqual([]);
}

/** Downloads and checks every SVG that the view offers. Returns the files' names. */
export async function expectPortableDownloads(
  page: Page,
  within = page.locator("main"),
): Promise<string[]> {
  const buttons = within.getByRole("button", { name: "SVG" });
  await expect(buttons.first()).toBeVisible();
  const names = [];
  for (const button of await buttons.all()) {
    const started = page.waitForEvent("download");
    await button.click();
    const file = await started;
    names.push(file.suggestedFilename());
    await expectPortable(page, file.suggestedFilename(), await readFile(await file.path(), "utf8"));
  }
  return names;
}
