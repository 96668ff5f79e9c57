import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterTyping,
  fromVersion2,
  keyedSentences,
} from "../../www/src/state/storage/edit-keys.ts";
import { merged } from "../../www/src/state/storage/merge.ts";

const file = (id: string, role = "train") => ({ id, name: "same.conllu", role });

test("a tab applies only its own changes to a stored list of files", () => {
  const base = [file("a"), file("b"), file("c"), file("d")];
  const mine = [file("a"), file("c", "dev"), file("d"), file("mine")];
  const theirs = [file("a", "test"), file("b"), file("c"), file("theirs")];
  const expected = [file("a", "test"), file("c", "dev"), file("mine"), file("theirs")];
  assert.deepEqual(merged(base, mine, theirs), expected);
  assert.deepEqual(merged(base, mine, undefined), mine);
});

test("settings and maps merge by name, and a single file is replaced whole", () => {
  const settings = merged<object>({ seed: "2" }, { runs: "3" }, { seed: "2", parser: "beam" });
  assert.deepEqual(settings, { runs: "3", parser: "beam" });
  const map = (...keys: string[]) => new Map(keys.map((key) => [key, key]));
  assert.deepEqual(merged(map("a"), map("b"), map("a", "c")), map("b", "c"));
  const slot = (byte: number) => ({ name: String(byte), bytes: Uint8Array.of(byte) });
  assert.deepEqual(merged(slot(1), slot(2), slot(3)), slot(2));
});

const shown = (edits: Map<string, string>, text: string) =>
  keyedSentences(text, false).map(({ key }) => edits.get(key) ?? "-");

test("edits follow their sentence when a copy of it is typed or removed above", () => {
  const text = "Go! Stop! Go!";
  const edits = new Map(keyedSentences(text, false).map(({ key }, at) => [key, String(at)]));
  for (const [typed, expected] of [
    ["Go!  Stop!Go! ", "012"],
    ["Stop! Go!", "12"],
    ["Go! Stop! Go! Go!", "012-"],
    ["Go! Now! Go! Stop! Go!", "0--12"],
  ] as const) {
    const moved = afterTyping(edits, [text, typed], false);
    assert.equal(shown(moved, typed).join(""), expected);
    assert.equal(shown(afterTyping(moved, [typed, text], false), text).join(""), "012");
  }
});

test("edits of database version 2 show where they did, and those of other sentences stay", () => {
  const old = new Map(Object.entries({ "Go! ": "used", "Go!  ": "stale", "Gone. ": "aside" }));
  const edits = fromVersion2(old, ["Go! Go!"], false);
  assert.deepEqual(shown(edits, "Go! Go! Gone."), ["used", "used", "aside"]);
});
