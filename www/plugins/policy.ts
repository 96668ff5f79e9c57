import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const POLICY = [
  "default-src 'self'",
  // Treebanks of Universal Dependencies, when the user asks for one.
  "connect-src 'self' https://raw.githubusercontent.com",
  // A tree becomes a PNG by way of an image of its SVG.
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Allows the page's own files, and the script in index.html by its hash. */
function scriptPolicy(html: string): string {
  const hashes = Array.from(
    html.matchAll(/<script>(.*?)<\/script>/gs),
    // A browser hashes the text as it has parsed it, with plain line ends.
    ([, code = ""]) => createHash("sha256").update(code.replaceAll("\r\n", "\n")).digest("base64"),
  );
  return ["script-src 'self' 'wasm-unsafe-eval'", ...hashes.map((it) => `'sha256-${it}'`)].join(
    " ",
  );
}

/** Adds the Content-Security-Policy to the built page. Live reload needs more than it allows. */
export const policy = (): Plugin => ({
  name: "treefold-policy",
  apply: "build",
  transformIndexHtml: (html) => [
    {
      tag: "meta",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content: [...POLICY, scriptPolicy(html)].join("; "),
      },
    },
  ],
});
