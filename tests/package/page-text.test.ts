// The edits of #try, and the sentences that they are stored under.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Treefold } from "treefold";
import { canJoin, joined, retyped } from "../../www/src/features/parsers/try/edits.ts";
import { textSentences } from "../../www/src/features/parsers/try/text-sentences.ts";
import {
  sentenceOf,
  tokensOf,
  type Word,
  wordsOf,
} from "../../www/src/features/parsers/try/words.ts";
import { afterTyping, fromVersion2 } from "../../www/src/state/storage/edit-keys.ts";

const treefold = new Treefold({ workers: 1 });
after(() => treefold.close());

const sentencesOf = async (text: string, edited: Iterable<string> = []) =>
  textSentences(await treefold.tokenize(text), edited);

const shown = async (edits: Map<string, string>, text: string) =>
  (await sentencesOf(text, edits.keys())).map(({ key }) => edits.get(key) ?? "-").join(" ");

test("edits follow their sentence when a copy of it is typed or removed above", async () => {
  const text = "Go! Stop! Go!";
  const edits = new Map((await sentencesOf(text)).map(({ key }, at) => [key, String(at)]));
  for (const [typed, expected] of [
    ["Go!  Stop!Go! ", "0 1 2"],
    ["Stop! Go!", "1 2"],
    ["Go! Stop! Go! Go!", "0 1 2 -"],
    ["Go! Now! Go! Stop! Go!", "0 - - 1 2"],
    ["I said Go! Go! Stop! Go!", "- 0 1 2"],
  ] as const) {
    const moved = afterTyping(edits, [text, typed]);
    assert.equal(await shown(moved, typed), expected);
    assert.equal(await shown(afterTyping(moved, [typed, text]), text), "0 1 2");
  }
});

test("edits of database version 2 show where they did, and those of other sentences stay", async () => {
  const old = new Map(Object.entries({ "Go! ": "used", "Go!  ": "stale", "Gone. ": "aside" }));
  const edits = fromVersion2(old, ["Go! Go!"]);
  assert.equal(await shown(edits, "Go! Go! Gone."), "used used aside");
});

test("an edited sentence keeps its ends, whatever the model finds", async () => {
  const edit = (sentence: string) => fromVersion2(new Map([[`${sentence} `, "edit"]]), []);
  assert.equal(await shown(edit("A title"), "A title\nThe text. More."), "edit - -");
  assert.equal(await shown(edit("Mr. Li came."), "Hi. Mr. Li came. Bye."), "- edit -");
  assert.equal(await shown(edit("A title"), "A title is short."), "-");
  assert.equal(await shown(edit("Go. Stop."), "Go.\n\nStop."), "- -");
});

const spelled = (words: readonly Word[]) =>
  tokensOf(words)
    .map(({ form, words }) =>
      words.length > 1 ? `${form}=${words.map((it) => it.form).join("+")}` : form,
    )
    .join(" ");

test("edits make, change and undo a multiword token, and leave its text", async () => {
  const words = (await sentencesOf("Fin du, jour"))[0]?.words ?? [];
  const expanded = retyped(words, 1, "de le");
  assert.equal(spelled(expanded), "Fin du=de+le , jour");
  assert.equal(spelled(retyped(expanded, 2, "l a")), "Fin du=de+l+a , jour");
  assert.deepEqual(retyped(expanded, 1, ""), words);
  assert.deepEqual(joined(expanded, 1), words);
  assert.deepEqual(
    [0, 1, 2, 3, 4].map((word) => canJoin(expanded, word)),
    [false, true, false, true, false],
  );
  assert.equal(spelled(retyped(words, 3, "jo ur")), "Fin du , jo ur");

  const [read] = await treefold.readConllu(await treefold.writeConllu([sentenceOf(expanded)]));
  assert.deepEqual(read && wordsOf(read), expanded);
});
