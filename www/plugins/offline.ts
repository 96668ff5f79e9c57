import { createHash } from "node:crypto";
import path from "node:path";
import * as esbuild from "esbuild";
import type { Plugin } from "vite";

/** Writes the service worker, with the page and the list of its files inside it. */
export const offline = (): Plugin => ({
  name: "treefold-offline",
  enforce: "post",
  async generateBundle(_options, bundle) {
    const { "index.html": html, ...assets } = bundle;
    if (html?.type !== "asset") throw new Error("The build has no index.html.");
    const page = String(html.source);
    const files = ["icon.svg", ...Object.keys(assets).sort()];
    const id = createHash("sha256")
      .update(page + files.join())
      .digest("hex")
      .slice(0, 16);

    const { outputFiles } = await esbuild.build({
      entryPoints: [path.join(import.meta.dirname, "../src/offline/service-worker.ts")],
      define: { RELEASE: JSON.stringify({ id, page, files }) },
      bundle: true,
      minify: true,
      write: false,
    });
    this.emitFile({
      type: "asset",
      fileName: "service-worker.js",
      source: outputFiles.map(({ text }) => text).join(""),
    });
  },
});
