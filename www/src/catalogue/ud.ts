import { count, integer } from "../ui/format.ts";
import type { Offer } from "./offer.ts";

export const UD_HOST = "raw.githubusercontent.com";
export const UD_RELEASE = "2.16";

/** The id of the treebank whose files' names start with `prefix`. */
export const udId = (prefix: string) => `${prefix}-${UD_RELEASE}`;

/** Reads the table in `ud-2.16.txt`. */
export function udOffers(table: string): Offer[] {
  return table
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"))
    .map(offerOf);
}

function offerOf(line: string): Offer {
  const [name = "", prefix = "", words = "", parts = "", licence, people] = line.split("|");
  const [train = 0, dev = 0, test = 0] = words.split(" ").map(Number);
  const training = parts ? parts.split(" ").map((part) => `train-${part}`) : ["train"];
  const roles = [...(dev ? ["dev"] : []), "test", ...(train ? training : [])];
  const repository = `UniversalDependencies/UD_${name}`;
  const use = train ? `${integer(train)} for training` : "no training file";
  return {
    id: udId(prefix),
    title: name.replace(/[-_]/g, " "),
    size: `${count(train + dev + test, "word")}, ${use}`,
    words: train + dev + test,
    files: roles
      .map((role) => `${prefix}-ud-${role}.conllu`)
      .map((name) => ({ name, url: `https://${UD_HOST}/${repository}/r${UD_RELEASE}/${name}` })),
    licence,
    contributors: people?.split(", "),
    links: [{ name: "Repository", url: `https://github.com/${repository}/tree/r${UD_RELEASE}` }],
  };
}
