import { batch, computed } from "@preact/signals";
import { currentModel, restoringModel } from "../models/current.ts";
import { FLAG, TEXT } from "../settings/kinds.ts";
import { linked } from "../settings/linked.ts";
import { kept } from "../storage/kept.ts";
import { type Word, wordsOf } from "./segment.ts";

/** In bytes. Servers refuse long addresses. */
const LONGEST_IN_LINK = 600;

const inLink = linked("try-text", TEXT, undefined);
const stored = kept("try.text", undefined);

/** Missing until the user types. */
export const typedText = computed(() => inLink.value ?? stored.value);
export const byLine = linked("try-by-line", FLAG, false);

export function setText(text: string): void {
  batch(() => {
    stored.value = text;
    inLink.value = new TextEncoder().encode(text).length <= LONGEST_IN_LINK ? text : undefined;
  });
}

/** By the sentence's text, so that they outlast typing elsewhere. */
const edits = kept("try.edits", new Map());

export const isEdited = (sentence: string) => edits.value.has(sentence);
export const editedWords = (sentence: string): readonly Word[] =>
  edits.value.get(sentence) ?? wordsOf(sentence);

/** No words undo the edits. */
export function editWords(sentence: string, words: readonly Word[]): void {
  const all = new Map(edits.value).set(sentence, words);
  if (words.length === 0) all.delete(sentence);
  edits.value = all;
}

export const untagged = (words: readonly Word[]) =>
  words.map(({ form, spaceAfter }) => ({ form, spaceAfter }));

// Another model may know other tags. That of the last visit is the one that they were set for.
currentModel.subscribe(() => {
  if (restoringModel.peek()) return;
  edits.value = new Map(Array.from(edits.peek(), ([text, words]) => [text, untagged(words)]));
});
