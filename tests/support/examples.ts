import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "./paths.ts";

/** The first block of code in a document that is in this language and holds this text. */
export function example(document: string, language: string, holding = ""): string {
  const text = readFileSync(path.join(root, document), "utf8");
  const blocks = [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const code = blocks.find(([, kind, code]) => kind === language && code?.includes(holding))?.[2];
  if (!code) throw new Error(`${document} has no ${language} example with "${holding}".`);
  return code;
}
