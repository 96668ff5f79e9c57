// Grows a treebank on the built page from a gold file's raw text, with its trees as the corrections.
//
//   npm run annotate -- GOLD.conllu [--sentences 60] [--phone] [--all-columns]
//     [--given N] [--out FOLDER]
//
// `--given` starts from N approved sentences, copied from the rest of the file, and not from nothing.
// `--out` gets the treebank and a screenshot.
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium, devices } from "@playwright/test";
import { readConllu, type Sentence, writeConllu } from "treefold";
import { preview } from "vite";
import { root } from "../lib/paths.ts";
import { findProgram } from "../lib/shell.ts";
import { CHROMIUM_NAMES } from "../lib/test-tools.ts";
import { AnnotatingPage } from "./annotating-page.ts";
import { type Column, correct } from "./corrections.ts";

const STRETCH = 10;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sentences: { type: "string", default: "60" },
    given: { type: "string", default: "0" },
    phone: { type: "boolean", default: false },
    "all-columns": { type: "boolean", default: false },
    out: { type: "string", default: path.join(root, "target/annotated") },
  },
});
if (!positionals[0]) throw new Error("Name a CoNLL-U file with `text` comments.");
const all = await readConllu(await readFile(positionals[0], "utf8"));
const [count, given] = [Number(options.sentences), Number(options.given)];
const columns: Column[] = ["upos", "head", "deprel"];
if (options["all-columns"]) columns.push("lemma", "feats");

async function start(step: AnnotatingPage): Promise<void> {
  const { page } = step;
  if (given > 0) {
    const rest = all.slice(count + 1);
    const copies = Array.from({ length: given }, (_, at) => ({
      ...rest[at % rest.length],
      id: `g${at}`,
    }));
    const buffer = Buffer.from(await writeConllu(copies as Sentence[]));
    const file = { name: "given.conllu", mimeType: "text/plain", buffer };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText("The parser has learnt from").waitFor();
    await page.getByText("Add more text").click();
  }
  // One more, which stays on show at the end.
  const texts = all.slice(0, count + 1).map(({ text }) => text);
  await page.getByLabel("Text to annotate").fill(texts.join(" "));
  await step.press(given > 0 ? "Add this text" : "Annotate this text");
  await page.getByText("Not begun").waitFor();
  if (given > 0) await page.getByText("Add more text").click();
}

async function annotate(step: AnnotatingPage): Promise<void> {
  const timesSoFar = await step.timeEdits();
  let [corrections, words] = [0, 0];
  for (const [at, gold] of all.slice(0, count).entries()) {
    corrections += await correct(step, gold, columns);
    words += gold.words.length;
    await step.press("Approve");
    await step.sentence();
    // A person is slower than the training of a small treebank. That of a large one goes on.
    if (given === 0) await step.trained(at + 1);
    if ((at + 1) % STRETCH > 0 && at + 1 < count) continue;
    const rate = ((100 * corrections) / words).toFixed(1);
    console.log(
      `Up to sentence ${at + 1}: ${corrections} corrections in ${words} words, ${rate} per 100`,
    );
    corrections = words = 0;
  }
  for (const [stage, times] of Object.entries(await timesSoFar())) {
    times.sort((one, other) => one - other);
    const at = (share: number) => times[Math.floor(share * (times.length - 1))]?.toFixed(0);
    const spread = `median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms`;
    console.log(`${times.length} edits ${stage}: ${spread}`);
  }
  console.log(await step.page.locator(".parser-note").textContent());
}

const server = await preview({
  root: path.join(root, "www"),
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await chromium.launch({ executablePath: findProgram(...CHROMIUM_NAMES) });
const device = options.phone ? devices["Pixel 7"] : { viewport: { width: 1200, height: 900 } };
const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
page.setDefaultTimeout(given > 0 ? 600_000 : 60_000);
try {
  await page.goto(`${server.resolvedUrls?.local[0] ?? ""}#annotate`);
  const step = new AnnotatingPage(page, options.phone);
  await start(step);
  await annotate(step);
  console.log(
    await page.getByRole("region", { name: "Corrections" }).locator(".conclusion").textContent(),
  );
  const download = page.waitForEvent("download");
  await step.press("All sentences");
  await (await download).saveAs(path.join(options.out, "treebank.conllu"));
} finally {
  await mkdir(options.out, { recursive: true });
  await page.screenshot({ path: path.join(options.out, "page.png"), fullPage: true });
  await browser.close();
  await server.close();
}
