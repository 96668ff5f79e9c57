import { GAP, type Tag, type Word } from "../../../lib/text/segment.ts";

/** A space in `text` splits the word, and no text removes it. */
export function retyped(words: readonly Word[], index: number, text: string): Word[] {
  const { form: old = "", spaceAfter = true } = words[index] ?? {};
  const forms = text.split(GAP).filter(Boolean);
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

/** Makes one word of this one and the next. A space between them stays, as in “New York”. */
export function joined(words: readonly Word[], index: number): Word[] {
  const [first, second] = words.slice(index);
  if (!first || !second) return [...words];
  const form = first.form + (first.spaceAfter ? " " : "") + second.form;
  return words.toSpliced(index, 2, { form, spaceAfter: second.spaceAfter });
}

/** XPOS stands in for a blank UPOS, as it does for the parsers. */
export const partOfSpeech = ([upos = "_", xpos = "_"]: Tag) => (upos === "_" ? xpos : upos);

export const sameTag = (one: Tag, other: Tag) => one.join("\t") === other.join("\t");

const featuresOf = ([, , feats = "_"]: Tag) => feats.split("|").filter((it) => it !== "_");

/** The known tag of this part of speech that keeps most of `old`'s features. The first wins a tie. */
export function nearestTag(known: readonly Tag[], wanted: string, old: Tag): Tag {
  if (wanted === partOfSpeech(old)) return old;
  const kept = (tag: Tag) => featuresOf(tag).filter((it) => featuresOf(old).includes(it)).length;
  const candidates = known.filter((tag) => partOfSpeech(tag) === wanted);
  return candidates.toSorted((a, b) => kept(b) - kept(a))[0] ?? [wanted, "_", "_"];
}
