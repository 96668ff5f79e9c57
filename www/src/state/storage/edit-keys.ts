// An edit is stored under its sentence's text, so that it outlasts typing elsewhere, and under the
// number of times that those characters occur earlier. Neither depends on where a model ends its
// sentences. Users' browsers hold these keys.

export const GAP = /[\s\p{Cc}]+/u;

/** The amount of white space makes no difference to the words. */
export const plain = (text: string) => text.split(GAP).filter(Boolean).join(" ");

const keyOf = (sentence: string, occurrence: number) => `${occurrence}\t${sentence}`;
const sentenceOf = (key: string) => key.slice(key.indexOf("\t") + 1);

function offsetsOf(sentence: string, text: string): number[] {
  const offsets = [];
  let at = sentence ? text.indexOf(sentence) : -1;
  for (; at >= 0; at = text.indexOf(sentence, at + 1)) offsets.push(at);
  return offsets;
}

/** The key of the sentence from `start` up to `end` in a `plain` text. */
export function keyAt(text: string, start: number, end: number): string {
  const sentence = text.slice(start, end);
  return keyOf(sentence, offsetsOf(sentence, text.slice(0, end)).length - 1);
}

/** Where a key's sentence starts and ends in a `plain` text, if it is there. */
export function placeOf(key: string, text: string): [start: number, end: number] | undefined {
  const start = offsetsOf(sentenceOf(key), text)[parseInt(key)];
  return start === undefined ? undefined : [start, start + sentenceOf(key).length];
}

/**
 * Keeps edits with their sentences when a copy of one is added or removed further up. The edits of
 * a removed copy go behind the last, from where they return if it is typed again.
 */
export function afterTyping<Edit>(
  edits: ReadonlyMap<string, Edit>,
  [oldText, newText]: readonly [string, string],
): Map<string, Edit> {
  const [before, after] = [plain(oldText), plain(newText)];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  function moved(key: string): string {
    const [sentence, occurrence] = [sentenceOf(key), parseInt(key)];
    const countIn = (text: string) => offsetsOf(sentence, text).length;
    const [had, has, below] = [
      countIn(before),
      countIn(after),
      countIn(after.slice(after.length - tail)),
    ];
    const first = Math.min(had, has) - below;
    const [at, span] = [occurrence - first, Math.max(had, has) - first];
    if (below === 0 || at < 0 || at >= span) return key;
    return keyOf(sentence, first + ((at + has - had + span) % span));
  }
  return new Map(Array.from(edits, ([key, edit]) => [moved(key), edit]));
}

/** Version 2 keyed an edit by the sentence as typed, and applied it to every copy in `texts`. */
export function fromVersion2<Edit>(
  old: ReadonlyMap<string, Edit>,
  texts: readonly string[],
): Map<string, Edit> {
  const edits = new Map(Array.from(old, ([typed, edit]) => [keyOf(plain(typed), 0), edit]));
  for (const [typed, edit] of old) {
    // `typed` has the white space after the sentence, and each line ended in one more space.
    for (const text of texts.map((text) => `${text}\n`.replaceAll("\n", " \n"))) {
      for (const start of offsetsOf(typed, text)) {
        const upToEnd = plain(text.slice(0, start + typed.length));
        edits.set(keyAt(upToEnd, upToEnd.length - plain(typed).length, upToEnd.length), edit);
      }
    }
  }
  return edits;
}
