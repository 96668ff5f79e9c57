import type { Plugin } from "vite";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Treebanks of Universal Dependencies, when the user asks for one.
  "connect-src 'self' https://raw.githubusercontent.com",
  // A tree becomes a PNG by way of an image of its SVG.
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Adds the Content-Security-Policy to the built page. Live reload needs more than it allows. */
export const policy = (): Plugin => ({
  name: "treefold-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY.join("; ") } },
  ],
});
