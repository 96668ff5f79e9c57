import { best } from "../ui/best.ts";

/** One parser's two files, by their names. */
export interface Pair {
  name: string;
  fit: string;
  apply: string | undefined;
}

const partsOf = (file: string) => file.split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);

/** The share of their parts that two names have in common. */
function likeness(one: string, other: string): number {
  const [ours = [], theirs = []] = [one, other].map((name) => partsOf(name.toLowerCase()));
  return ours.filter((part) => theirs.includes(part)).length / new Set([...ours, ...theirs]).size;
}

/** What tells each file from the others: `mst` for `hu-dev.mst.conllu` beside `hu-dev.malt.conllu`. */
function parserNames(files: readonly string[]): string[] {
  const isCommon = (part: string) => files.every((file) => partsOf(file).includes(part));
  const stems = files.map((file) => partsOf(file.replace(/\.conll\w*(\.gz)?$/i, "")));
  const names = stems.map((parts) => parts.filter((part) => !isCommon(part)).join("-"));
  return names.includes("") || new Set(names).size < names.length ? [...files] : names;
}

/** Pairs the files that the user has paired, and then those whose names are most alike. */
export function pairUp(
  fits: readonly string[],
  applies: readonly string[],
  chosen: ReadonlyMap<string, string>,
): Pair[] {
  const partners = new Map<string, string>();
  let open = fits.flatMap((fit) => applies.map((apply) => ({ fit, apply })));
  const merit = ({ fit, apply }: (typeof open)[number]) =>
    chosen.get(fit) === apply ? 2 : likeness(fit, apply) || 0;
  // Reversed, so that among equals the files pair in their order.
  for (let pair; (pair = best(open.toReversed(), merit));) {
    const { fit, apply } = pair;
    partners.set(fit, apply);
    open = open.filter((other) => other.fit !== fit && other.apply !== apply);
  }
  const names = parserNames(fits);
  return fits.map((fit, at) => ({ name: names[at] ?? fit, fit, apply: partners.get(fit) }));
}
