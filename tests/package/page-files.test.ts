// What the page makes of files' names, which needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Role } from "treefold";
import { arrange, place } from "../../www/src/features/transfer/parsers/languages.ts";
import { stemOf } from "../../www/src/state/files/names.ts";
import {
  inOrder,
  renamed,
  type TreebankFile,
  withAdded,
} from "../../www/src/state/files/upload.ts";
import { placedAsStored, treebanksOf } from "../../www/src/state/treebanks/grouping.ts";

const file = (name: string, more: Partial<TreebankFile> = {}) => ({
  name,
  bytes: new TextEncoder().encode(name),
  report: { role: /train|dev|test/.exec(name)?.[0] as Role | undefined },
  ...more,
});
const files = (names: string) => names.split(" ").map((name) => file(name));
const sizes = (all: ReturnType<typeof files>) =>
  treebanksOf(all).map(({ name, files }) => `${name}:${files.length}`);

test("a name suggests a treebank", () => {
  for (const [name, stem] of Object.entries({
    "hu-ud-train.conllu": "hu",
    "ru_syntagrus-ud-train-a.conllu.gz": "ru_syntagrus",
    "hu-ud-train.proj.conllu": "hu",
    "pud-test-en": "pud-en",
    "train_hu.conllu": "hu",
    "dev.conllu": "treebank",
    "train (2).conllu": "treebank (2)",
    "testament.conllu": "testament",
  })) {
    assert.equal(stemOf(name), stem);
  }
});

test("only training files of different names, or the user, make several treebanks", () => {
  assert.deepEqual(sizes(files("gold-test.conllu hu-train.conllu more.conllu")), ["hu:3"]);
  assert.deepEqual(sizes(files("hu-test.conllu hu-train.conllu ta-train.conllu")), [
    "hu:2",
    "ta:1",
  ]);
  const published = file("ta-train.conllu", { source: "ta", treebank: "ta" });
  assert.deepEqual(sizes([...files("a.conllu b-test.conllu"), published]), ["a:2", "ta:1"]);
  const moved = file("hu-train.conllu", { treebank: "Magyar" });
  assert.deepEqual(sizes([...files("hu-test.conllu"), moved]), ["Magyar:2"]);
});

test("files stored without ids are divided and named as they were", () => {
  const stored = (names: string, separate?: boolean) =>
    sizes(placedAsStored(files(names), separate));
  assert.deepEqual(stored("dev.conllu train.conllu"), ["train:2"]);
  assert.deepEqual(stored("a.conllu b.conllu", true), ["a:1", "b:1"]);
  assert.deepEqual(stored("hu-train.conllu ta-train.conllu"), ["hu:1", "ta:1"]);
  assert.deepEqual(stored("hu-train.conllu ta-train.conllu", false), ["hu:2"]);
});

test("a file of a taken name is numbered, and the same file is not added twice", () => {
  const version = (id: string) =>
    file("dev.conllu.gz", { id, bytes: new TextEncoder().encode(id) });
  const all = withAdded([version("a")], [version("b"), version("a"), version("c")]);
  assert.deepEqual(
    all.map(({ name }) => name),
    ["dev.conllu.gz", "dev (2).conllu.gz", "dev (3).conllu.gz"],
  );
  const named = all.map((it, at) => ({
    ...it,
    ...renamed(it, ["turbo", "mst", "malt"][at] ?? ""),
  }));
  assert.deepEqual(inOrder(named.toReversed()), named, "renaming keeps their order");
});

test("transfer finds the languages, or says what keeps it from them", () => {
  const arranged = (names: string) => arrange(place(files(names)));
  for (const end of ["", ".conllu"]) {
    const { parallel } = arranged(`pud-test-en${end} pud-test-fr${end}`);
    assert.deepEqual(
      parallel?.map(({ language }) => language),
      ["pud-en", "pud-fr"],
    );
  }
  const { languages } = arranged(
    "hu-dev hu-test hu-train hu.proj.conllu sv_a-test sv_a-train sv_pud.proj(1).conllu",
  );
  assert.deepEqual(
    languages?.map(({ name, proj }) => [name, proj.name]),
    [
      ["hu", "hu.proj.conllu"],
      ["sv_a", "sv_pud.proj(1).conllu"],
    ],
  );
  assert.match(
    arranged("hu-test hu-train ta-train").needs ?? "",
    /hu has no PROJ file and ta has no test or PROJ file/,
  );
  assert.match(arranged("hu-test hu-train").needs ?? "", /set to one language, hu/);
  assert.match(
    arranged("hu-test hu-train-a hu-train-b ta-train").needs ?? "",
    /hu-train-a and hu-train-b have one role/,
  );
});
