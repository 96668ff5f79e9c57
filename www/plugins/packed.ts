import { readFile } from "node:fs/promises";
import path from "node:path";
import sevenZip from "7z-wasm";
import type { Plugin } from "vite";

const FETCH_PACKED = path.join(import.meta.dirname, "../src/fetch-packed.ts");
const FETCH_OF_OWN_FILE = /\bfetch\(new URL\("([^"]+)", import\.meta\.url\)\)/g;

/**
 * Wherever the page or the package fetches a file of its own, the wasm and the sample, the built
 * page fetches it packed with xz. That is a quarter less than gzip, all that many static hosts offer.
 */
export const packed = (): Plugin => ({
  name: "treefold-packed",
  apply: "build",
  transform: {
    filter: { code: "fetch(new URL(" },
    async handler(code, id) {
      for (const [call, file = ""] of code.matchAll(FETCH_OF_OWN_FILE)) {
        const source = await xz(await readFile(path.resolve(path.dirname(id), file)));
        const asset = this.emitFile({ type: "asset", name: `${path.basename(file)}.xz`, source });
        code = code.replace(call, `fetchPacked(import.meta.ROLLUP_FILE_URL_${asset})`);
      }
      return `import { fetchPacked } from ${JSON.stringify(FETCH_PACKED)};${code}`;
    },
  },
});

/** 7-Zip's wasm build runs wherever Node does, with nothing to compile. */
async function xz(bytes: Uint8Array): Promise<Uint8Array> {
  const program = await sevenZip({ print: () => undefined });
  program.FS.writeFile("plain", bytes);
  program.callMain(["a", "-txz", "-mx9", "-m0=lzma2:fb=273", "packed.xz", "plain"]);
  return program.FS.readFile("packed.xz");
}
