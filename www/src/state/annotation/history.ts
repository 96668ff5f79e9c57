// A project's sentences and its undo and redo lists, as a pure function of its changes.
import type { StoredChange, StoredSentence } from "../storage/schema.ts";

/** So many of the latest changes can be undone. */
export const LONGEST_HISTORY = 1000;

export interface History {
  /** By their places. */
  sentences: readonly StoredSentence[];
  /** In both lists, the next change to take back comes last. */
  undo: readonly StoredChange[];
  redo: readonly StoredChange[];
}

/** The two lists after a change. Replaying the stored changes restores them. */
export function recorded(history: History, change: StoredChange): History {
  const { sentences, undo, redo } = history;
  if (change.action === "undo")
    return { sentences, undo: undo.slice(0, -1), redo: [...redo, change] };
  return {
    sentences,
    undo: [...undo, change].slice(-LONGEST_HISTORY),
    redo: change.action === "redo" ? redo.slice(0, -1) : [],
  };
}

const placesOf = ({ before, after }: StoredChange) =>
  new Set([...before, ...after].map(({ place }) => place));

export function applied(history: History, change: StoredChange): History {
  const places = placesOf(change);
  const sentences = history.sentences
    .filter(({ place }) => !places.has(place))
    .concat(change.after)
    .sort((one, other) => one.place - other.place);
  return recorded({ ...history, sentences }, change);
}

export function changeOf(
  action: StoredChange["action"],
  before: StoredSentence[],
  after: readonly StoredSentence[],
): StoredChange {
  const time = Date.now();
  return { action, before, after: after.map((it) => ({ ...it, changed: time })), time };
}

/** The change that undoes or redoes the last one, if there is one. */
export function reversal(history: History, action: "undo" | "redo"): StoredChange | undefined {
  const last = history[action].at(-1);
  return last && changeOf(action, last.after, last.before);
}

/** A change that was made without knowing of another tab's. Undoing it brings theirs back. */
export function rebased({ sentences }: History, change: StoredChange): StoredChange {
  const places = placesOf(change);
  return { ...change, action: "edit", before: sentences.filter(({ place }) => places.has(place)) };
}

/**
 * The place for the second part of a sentence that is split. It divides the room as the words are
 * divided, since halving it would use up a number's digits within some fifty splits.
 */
export function placeOfRest({ sentences }: History, split: StoredSentence, words: number): number {
  const end = sentences.find(({ place }) => place > split.place)?.place ?? split.place + 1;
  return split.place + ((end - split.place) * words) / split.words;
}

/** The whole file. A sentence that nobody has changed has the bytes that it came with. */
export function conlluOf(sentences: readonly StoredSentence[]): string {
  const pieces = sentences.map(({ conllu, verbatim = conllu }, at) =>
    // What ended the file may lack its blank line.
    at < sentences.length - 1 && verbatim !== conllu && !/\n[ \t\r]*\n$/.test(verbatim)
      ? conllu
      : verbatim,
  );
  return pieces.join("");
}
