import { GAP } from "../../../state/storage/edit-keys.ts";
import { type Tag, type Token, tokensOf, type Word } from "./words.ts";

const tokenAt = (words: readonly Word[], index: number) =>
  tokensOf(words).findLast(({ start }) => start <= index);

const isMultiword = (token?: Token): token is Token => (token?.words.length ?? 0) > 1;

/** Gives a token other words, and leaves the text as it is. So a lone word is the token itself. */
function withWords(words: readonly Word[], token: Token, parts: Pick<Word, "form" | "tag">[]) {
  const spaceAfter = token.words.at(-1)?.spaceAfter ?? true;
  const { form, start } = token;
  const { length } = parts;
  const several = parts.map((part, at) => ({
    form: part.form,
    spaceAfter: at === length - 1 && spaceAfter,
    ...(part.tag && { tag: part.tag }),
    ...(at === 0 && { token: { form, length } }),
  }));
  const own = length > 1 ? several : [{ form, spaceAfter }];
  return words.toSpliced(start, token.words.length, ...own);
}

/**
 * A space in `text` splits the word, and no text removes it. Parts that do not spell the word, as
 * “de le” does not spell “du”, make it a multiword token.
 */
export function retyped(words: readonly Word[], index: number, text: string): Word[] {
  const { form: old = "", spaceAfter = true } = words[index] ?? {};
  const [token, forms] = [tokenAt(words, index), text.split(GAP).filter(Boolean)];
  const expands = forms.length > 1 && forms.join("") !== old && !GAP.test(old);
  if (token && (token.words.length > 1 || expands)) {
    const parts: Pick<Word, "form" | "tag">[] = [...token.words];
    parts.splice(index - token.start, 1, ...forms.map((form) => ({ form })));
    return withWords(words, token, parts);
  }
  const parts = forms.map((form, part) => ({
    form,
    // Splitting “don't” puts no space in the text.
    spaceAfter: part === forms.length - 1 ? spaceAfter : old.includes(`${form} `),
  }));
  const edited = words.toSpliced(index, 1, ...parts);
  const previous = words[index - 1];
  const leavesItsSpace = previous && parts.length === 0 && spaceAfter;
  return leavesItsSpace ? edited.with(index - 1, { ...previous, spaceAfter }) : edited;
}

/** Whether this word and the next are in one multiword token, or both in none. */
export function canJoin(words: readonly Word[], index: number): boolean {
  const [one, next] = [tokenAt(words, index), tokenAt(words, index + 1)];
  if (index + 1 >= words.length) return false;
  return one?.start === next?.start || !(isMultiword(one) || isMultiword(next));
}

/** Makes one word of this one and the next. A space between them stays, as in “New York”. */
export function joined(words: readonly Word[], index: number): Word[] {
  const [first, second] = words.slice(index);
  if (!first || !second || !canJoin(words, index)) return [...words];
  const form = first.form + (first.spaceAfter ? " " : "") + second.form;
  const both = { form, spaceAfter: second.spaceAfter };
  const token = tokenAt(words, index);
  if (!isMultiword(token)) return words.toSpliced(index, 2, both);
  return withWords(words, token, token.words.toSpliced(index - token.start, 2, both));
}

/** XPOS stands in for a blank UPOS, as it does for the parsers. */
export const partOfSpeech = ([upos = "_", xpos = "_"]: Tag) => (upos === "_" ? xpos : upos);

export const sameTag = (one: Tag, other: Tag) => one.join("\t") === other.join("\t");

export const TAG_COLUMNS = ["upos", "xpos", "feats"] as const;
type TagColumn = (typeof TAG_COLUMNS)[number];

/** Features count one by one, and a blank not at all. */
export const valuesIn = (text: string, column: TagColumn) =>
  (column === "feats" ? text.split("|") : [text]).filter((it) => it && it !== "_");

export const knownValues = (known: readonly Tag[], column: TagColumn) => [
  ...new Set(known.flatMap((tag) => valuesIn(tag[TAG_COLUMNS.indexOf(column)] ?? "", column))),
];

const featuresOf = ([, , feats = "_"]: Tag) => valuesIn(feats, "feats");

/** The known tag of this part of speech that keeps most of `old`'s features. The first wins a tie. */
function nearestTag(known: readonly Tag[], wanted: string, old: Tag): Tag {
  if (wanted === partOfSpeech(old)) return old;
  const kept = (tag: Tag) => featuresOf(tag).filter((it) => featuresOf(old).includes(it)).length;
  const candidates = known.filter((tag) => partOfSpeech(tag) === wanted);
  return candidates.toSorted((a, b) => kept(b) - kept(a))[0] ?? [wanted, "_", "_"];
}

/** Another part of speech brings its own XPOS and features, and none brings back the tagger's. */
export function retagged(
  known: readonly Tag[],
  old: Tag,
  predicted: Tag,
  column: TagColumn,
  value: string,
): Tag {
  const isPartOfSpeech = column === "upos" || (column === "xpos" && old[0] === "_");
  if (!isPartOfSpeech) return old.with(TAG_COLUMNS.indexOf(column), value || "_");
  if (value === partOfSpeech(old)) return old;
  return value ? nearestTag(known, value, predicted) : predicted;
}
