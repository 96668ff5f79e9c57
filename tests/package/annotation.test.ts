import assert from "node:assert/strict";
import { after, test } from "node:test";
import fc from "fast-check";
import { type SentenceEdit, Treefold } from "treefold";
import {
  applied,
  changeOf,
  conlluOf,
  type History,
  placeOfRest,
  rebased,
  recorded,
  reversal,
} from "../../www/src/state/annotation/history.ts";
import type { StoredChange } from "../../www/src/state/storage/schema.ts";
import { textInput } from "../support/data.ts";
import { FULL_SENTENCE } from "../support/trees.ts";

const treefold = new Treefold({ workers: 1 });
after(() => treefold.close());

const FILE = `\ufeff${FULL_SENTENCE.replaceAll("\n", "\r\n")}\n${FULL_SENTENCE}${FULL_SENTENCE.trimEnd()}`;
const { sentences, conventions } = await treefold.openForAnnotation(textInput("a.conllu", FILE));
const START: History = {
  sentences: sentences.map((it, place) => ({ ...it, place })),
  undo: [],
  redo: [],
};

/** Nothing if the edit is refused. */
async function changeBy(history: History, kind: number, at: number, a: number, b: number) {
  const [sentence, next] = history.sentences.slice(at % history.sentences.length);
  assert.ok(sentence);
  const word = (a % sentence.words) + 1;
  const edits: SentenceEdit[] = [
    { kind: "set", word, values: { head: String(b % (sentence.words + 1)) } },
    { kind: "split-word", word, forms: ["de", "le"], multiword: false },
    { kind: "join-words", word },
    { kind: "split-sentence", word, sent_id: "new" },
    { kind: "join-sentences", next: next?.conllu ?? "" },
  ];
  const edit = edits[kind] ?? { kind: "approve", sent_id: "new" };
  const [first, rest] = await treefold
    .editSentence(sentence.conllu, edit, conventions)
    .catch((error: unknown) => {
      assert.equal((error as Error).name, "InputError");
      return [];
    });
  if (!first) return undefined;
  const after = [{ ...first, place: sentence.place }];
  if (rest) after.push({ ...rest, place: placeOfRest(history, sentence, first.words) });
  return changeOf(
    "edit",
    edit.kind === "join-sentences" && next ? [sentence, next] : [sentence],
    after,
  );
}

test("any edits, undos and redos lead through the files that they should, and back to the first", async () => {
  const step = fc.tuple(fc.nat(8), fc.nat(5), fc.nat(20), fc.nat(20));
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 30, size: "max" }),
    async (steps) => {
      let [history, files, now] = [START, [FILE], 0];
      const log: StoredChange[] = [];
      for (const [kind, ...numbers] of steps) {
        const change =
          kind > 5
            ? reversal(history, kind > 7 ? "redo" : "undo")
            : await changeBy(history, kind, ...numbers);
        if (!change) continue;
        log.push(change);
        history = applied(history, change);
        now += change.action === "undo" ? -1 : 1;
        if (change.action === "edit") files = [...files.slice(0, now), conlluOf(history.sentences)];
        assert.equal(conlluOf(history.sentences), files[now]);
      }
      assert.equal((await treefold.readConllu(files[now] ?? "")).length, history.sentences.length);
      // As after a reload.
      history = log.reduce(recorded, { ...START, sentences: history.sentences });
      assert.deepEqual([history.undo.length, history.redo.length], [now, files.length - 1 - now]);
      for (let undo; (undo = reversal(history, "undo"));) history = applied(history, undo);
      assert.equal(conlluOf(history.sentences), FILE);
    },
  );
  await fc.assert(property, { numRuns: 60, seed: 1 });
});

test("where two tabs change one sentence, an undo brings back the version that lost", async () => {
  const [theirs, mine] = [await changeBy(START, 0, 1, 5, 1), await changeBy(START, 0, 1, 5, 2)];
  assert.ok(theirs && mine);
  const stored = applied(START, theirs);
  const both = applied(stored, rebased(stored, mine));
  assert.equal(conlluOf(both.sentences), conlluOf(applied(START, mine).sentences));
  const undo = reversal(both, "undo");
  assert.equal(undo && conlluOf(applied(both, undo).sentences), conlluOf(stored.sentences));
});

test("a wrong edit is refused with its cause", async () => {
  const edit = (step: object) =>
    treefold.editSentence(FULL_SENTENCE, step as SentenceEdit, conventions);
  await assert.rejects(edit({ kind: "join-words", word: 99 }), /there is no word 99/);
  await assert.rejects(
    edit({ kind: "set", word: 1, values: { upos: "A\tB" } }),
    /UPOS cannot hold/,
  );
  await assert.rejects(edit({ kind: "set", word: 1, values: { tag: "X" } }), /tag/);
});
