import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";
import type { Plugin } from "vite";

const sha256 = (content: Buffer | string) => createHash("sha256").update(content);

/** Writes the service worker of a built page, with the page and the hashes of its files inside it. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const page = await readFile(path.join(folder, "index.html"), "utf8");
  const assets = (await readdir(path.join(folder, "assets"))).map((name) => `assets/${name}`);
  const files = await Promise.all(
    ["icon.svg", ...assets.sort()].map(async (url) => ({
      url,
      integrity: `sha256-${sha256(await readFile(path.join(folder, url))).digest("base64")}`,
    })),
  );
  const id = sha256(page + JSON.stringify(files))
    .digest("hex")
    .slice(0, 16);

  await esbuild.build({
    entryPoints: [path.join(import.meta.dirname, "../src/app/service-worker.ts")],
    define: { RELEASE: JSON.stringify({ id, page, files }) },
    bundle: true,
    minify: true,
    outfile: path.join(folder, "service-worker.js"),
  });
}

export const offline = (): Plugin => ({
  name: "treefold-offline",
  async writeBundle({ dir }) {
    if (!dir) throw new Error("The build has no output folder.");
    await writeServiceWorker(dir);
  },
});
