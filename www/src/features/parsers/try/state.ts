import { batch, computed } from "@preact/signals";
import type { Sentence } from "treefold";
import { FLAG, TYPED } from "../../../lib/setting-kinds.ts";
import { currentTagger, restoringModel } from "../../../state/model/current.ts";
import { linked, storeSetting } from "../../../state/settings/linked.ts";
import { afterTyping } from "../../../state/storage/edit-keys.ts";
import { kept } from "../../../state/storage/kept.ts";
import { type TextSentence, textSentences } from "./text-sentences.ts";
import { untagged, type Word } from "./words.ts";

/** In bytes. Mail and chat programs cut long links. */
const LONGEST_IN_LINK = 600;
/** No sentences are shown for a longer text. */
export const MOST_CHARACTERS = 20_000;

const inLink = linked("try-text", TYPED, undefined);
const ownText = kept("try.text", undefined);
/** By the keys of edit-keys.ts. */
const edits = kept("try.edits", new Map());

/** Missing until the user types. */
export const typedText = computed(() => inLink.value ?? ownText.value);
export const byLine = linked("try-by-line", FLAG, false);
export const layout = computed(() => (byLine.value ? "lines" : "text"));

/** Whether a link's text is on show in front of the user's own, which typing then leaves alone. */
export const hidesOwnText = computed(
  () => Boolean(ownText.value?.trim()) && typedText.value !== ownText.value,
);

const forLink = (text?: string) =>
  new TextEncoder().encode(text).length <= LONGEST_IN_LINK ? text : undefined;

export function showOwnText(): void {
  inLink.value = forLink(ownText.value);
  storeSetting("try-text"); // A link may have given it this value, which is then not stored yet.
}

export function setOwnText(text: string): void {
  batch(() => {
    ownText.value = text;
    showOwnText();
  });
}

/** `shown` is the text that was typed over, which may be the example. */
export function setText(text: string, shown: string): void {
  batch(() => {
    if (Math.max(text.length, shown.length) <= MOST_CHARACTERS) {
      edits.value = afterTyping(edits.value, [shown, text]);
    }
    if (hidesOwnText.value) inLink.value = text;
    else setOwnText(text);
  });
}

// The address follows the user's text when another tab changes it.
let lastOwnText = ownText.peek();
ownText.subscribe((text) => {
  if (text !== lastOwnText && inLink.peek() === lastOwnText) inLink.value = forLink(text);
  lastOwnText = text;
});

/** Another model drops the tags that were set, which may leave nothing of an edit. */
export const isEdited = (sentence: TextSentence) =>
  edits.value.has(sentence.key) &&
  (!sentence.found || JSON.stringify(editedWords(sentence)) !== JSON.stringify(sentence.words));

/** Where each line is a sentence, an edit has no say in where one ends. */
export const sentencesOf = (found: readonly Sentence[]) =>
  textSentences(found, byLine.value ? [] : edits.value.keys());

export function editedWords({ words: typed, key }: TextSentence): readonly Word[] {
  const edited = edits.value.get(key);
  const last = edited?.at(-1);
  if (!edited || !last) return typed;
  // The space after the sentence belongs to the text, and not to the edit.
  return edited.with(-1, { ...last, spaceAfter: typed.at(-1)?.spaceAfter ?? true });
}

/** No words undo the edits. */
export function editWords(key: string, words: readonly Word[]): void {
  const all = new Map(edits.value).set(key, words);
  if (words.length === 0) all.delete(key);
  edits.value = all;
}

// Another model may know other tags. That of the last visit is the one that they were set for.
currentTagger.subscribe(() => {
  if (restoringModel.peek()) return;
  edits.value = new Map(Array.from(edits.peek(), ([key, words]) => [key, untagged(words)]));
});
