// What file names suggest. The user can overrule all of it.

import { groupBy } from "../../lib/collections.ts";

const ROLE = "(?:train(?:ing)?|dev(?:el(?:opment)?)?|test|proj)(?![a-z])";
/** The role and all that follows it. */
const FROM_ROLE = new RegExp(`(?:^|(?:-ud)?[-_.])${ROLE}(.*)$`, "i");
/** A language's code after the role, as in `pud-test-en`. Other endings number a file's parts. */
const LANGUAGE = /^[-_.]([a-z]{2})$/i;
/** What tells a second file of one name from the first. */
const NUMBER = / \(\d+\)$/;
const UNNAMED = "treebank";

const withoutExtension = (fileName: string) =>
  fileName.replace(/\.(?:[^.]{3,}|[^.]*\.gz|gz)$/i, "") || fileName;

/**
 * The name that a treebank's files share: `hu-ud-train.conllu` and `hu.proj.conllu` give `hu`,
 * `pud-test-en.conllu` gives `pud-en`, and `train.conllu` and `dev.conllu` give `treebank`.
 */
export function stemOf(fileName: string): string {
  const base = withoutExtension(fileName);
  const [number = ""] = NUMBER.exec(base) ?? [];
  const name = base.replace(NUMBER, "");
  const language = LANGUAGE.exec(FROM_ROLE.exec(name)?.[1] ?? "")?.[1];
  const stem = [name.replace(FROM_ROLE, ""), language].filter(Boolean).join("-");
  return (stem || UNNAMED) + number;
}

/** A file's stem, if that tells it from the others, and else its name. */
export function shortName(fileName: string, among: readonly { name: string }[]): string {
  const stem = stemOf(fileName);
  const shared = among.some(({ name }) => name !== fileName && stemOf(name) === stem);
  return shared || stem.startsWith(UNNAMED) ? withoutExtension(fileName) : stem;
}

/** A name that fits the margin of a chart of this width. Its end is often what tells it apart. */
export function abridged(name: string, width: number): string {
  const letters = Array.from(name);
  const half = Math.floor(width / 44);
  const cut = [...letters.slice(0, half), "…", ...letters.slice(-half)];
  return (cut.length < letters.length ? cut : letters).join("");
}

export const groupByStem = <File extends { name: string }>(files: readonly File[]) =>
  groupBy(files, ({ name }) => stemOf(name));
