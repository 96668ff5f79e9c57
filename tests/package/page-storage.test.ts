import assert from "node:assert/strict";
import { test } from "node:test";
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
