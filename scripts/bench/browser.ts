import { writeFile } from "node:fs/promises";
import path from "node:path";
import { type Browser, chromium, type Page, type Worker } from "@playwright/test";
import * as esbuild from "esbuild";
import type { PipelineSettings, SweepSettings } from "treefold";
import { root } from "../lib/paths.ts";
import { findProgram } from "../lib/shell.ts";
import { CHROMIUM_NAMES } from "../lib/test-tools.ts";
import type { ParsingFiles, ParsingTimes } from "./in-page.ts";
import type * as inWorker from "./in-worker.ts";

type Measures = typeof inWorker;
type TimedStudy =
  | { kind: "sweep"; settings: SweepSettings }
  | { kind: "training" | "cross-parsing"; settings: PipelineSettings };

/** No server is there: every request is answered from disk. */
const SITE = "http://localhost";

/** The package keeps its wasm memory to itself, so this catches it when the bindings next read it. */
const WATCH_MEMORY = `{
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() { return get.call((globalThis.memory = this)); },
  });
}`;

async function bundled(file: string): Promise<string | undefined> {
  const entryPoints = [path.join(root, "scripts/bench", file)];
  const built = await esbuild.build({ entryPoints, bundle: true, format: "esm", write: false });
  return built.outputFiles[0]?.text;
}

/** Headless Chromium, with the built package and the machine's files at hand. */
export class Bench {
  private constructor(
    readonly browser: Browser,
    readonly page: Page,
  ) {}

  static async open(): Promise<Bench> {
    const scripts = new Map([
      ["in-worker.js", await bundled("in-worker.ts")],
      ["in-page.js", await bundled("in-page.ts")],
    ]);
    const browser = await chromium.launch({ executablePath: findProgram(...CHROMIUM_NAMES) });
    const page = await browser.newPage();
    await page.context().route("**", (route) => {
      const [, folder, ...rest] = new URL(route.request().url()).pathname
        .split("/")
        .map(decodeURIComponent);
      if (folder === "file") return route.fulfill({ path: path.join("/", ...rest) });
      if (folder === "pkg") return route.fulfill({ path: path.join(root, "pkg/dist", ...rest) });
      const body = scripts.get(folder ?? "");
      return route.fulfill({ body, contentType: body ? "text/javascript" : "text/html" });
    });
    await page.goto(SITE);
    return new Bench(browser, page);
  }

  /** Each measure gets a new worker, since wasm memory never shrinks. */
  async measure<Name extends keyof Measures>(
    name: Name,
    argument: Parameters<Measures[Name]>[0],
  ): Promise<Awaited<ReturnType<Measures[Name]>>> {
    await this.page.reload();
    const started = this.page.waitForEvent("worker");
    await this.page.evaluate(`void (window.worker = new Worker(URL.createObjectURL(new Blob())))`);
    const call = `(measures) => measures.${name}(${JSON.stringify(argument)})`;
    const worker = await started;
    return worker.evaluate<Awaited<ReturnType<Measures[Name]>>>(
      `import("${SITE}/in-worker.js").then(${call})`,
    );
  }

  /**
   * Runs a study on two workers, through the package, as the page does. Ballots get their report,
   * and a model is saved in `modelFile`.
   */
  async onTwoWorkers(
    names: string[],
    study: TimedStudy,
    modelFile?: string,
  ): Promise<{ seconds: number; jobs: number; peakMegabytes: number }> {
    await this.page.reload();
    const watch = (worker: Worker) => void worker.evaluate(WATCH_MEMORY);
    this.page.on("worker", watch);
    const { model, ...figures } = await this.page.evaluate(
      async ({ url, names, study }) => {
        const { Treefold } = (await import(url)) as typeof import("treefold");
        const files = [];
        for (const name of names) {
          files.push({ name, bytes: await (await fetch(`/file${name}`)).bytes() });
        }
        const [treefold, start] = [new Treefold({ workers: 2 }), performance.now()];
        const result = await treefold.run({ ...study, files });
        if ("ballots" in result) await treefold.reportBallots(result.ballots);
        const jobs = "treebanks" in result ? (result.treebanks[0]?.done ?? 0) : 0;
        const model = "model" in result ? result.model : undefined;
        return { seconds: (performance.now() - start) / 1000, jobs, model };
      },
      { url: `${SITE}/pkg/browser/index.js`, names, study },
    );
    this.page.off("worker", watch);
    if (model && modelFile) await writeFile(modelFile, model);
    const sizes = this.page.workers().map((it) => it.evaluate<number>("memory.buffer.byteLength"));
    return { ...figures, peakMegabytes: Math.max(...(await Promise.all(sizes))) / 1e6 };
  }

  async parsingTimes(files: ParsingFiles): Promise<ParsingTimes> {
    await this.page.reload();
    const url = `${SITE}/pkg/browser/index.js`;
    const call = `(measures) => measures.parsingTimes("${url}", ${JSON.stringify(files)})`;
    return this.page.evaluate<ParsingTimes>(`import("${SITE}/in-page.js").then(${call})`);
  }
}
