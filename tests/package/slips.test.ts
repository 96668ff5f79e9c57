import assert from "node:assert/strict";
import { after, test } from "node:test";
import { type Inventory, Treefold } from "treefold";
import { BROKEN, sampleSentences, textInput } from "../support/data.ts";

const treefold = new Treefold({ workers: 1 });
after(() => treefold.close());

const conllu = sampleSentences(0, 40);
const inventory = await treefold.inventory(conllu);

test("an inventory is the same from a string, a file and sentences", async () => {
  assert.ok(inventory.deprel.some(({ value, count }) => value === "root" && count === 40));
  assert.deepEqual(await treefold.inventory(textInput("a.conllu", conllu)), inventory);
  assert.deepEqual(await treefold.inventory(await treefold.readConllu(conllu)), inventory);
  assert.deepEqual(await treefold.inventory([]), { upos: [], xpos: [], features: [], deprel: [] });
  await assert.rejects(treefold.inventory(BROKEN), { name: "InputError" });
});

test("the slips of one sentence, even with a cycle, and in `check`", async () => {
  const words = [
    { form: "Birds", upos: "NUON", head: 2 },
    { form: "sing", head: 1 },
  ];
  const message = "UPOS 'NUON' is not in UD 2: is it 'NOUN'?";
  const expected = [{ word: 1, column: "upos", kind: "typo", message, suggestion: "NOUN" }];
  assert.deepEqual(await treefold.slips(words, inventory), expected);
  assert.deepEqual(await treefold.slips(await treefold.writeConllu([words]), inventory), expected);
  await assert.rejects(treefold.slips(conllu, inventory), /one sentence, not 40/);
  await assert.rejects(treefold.slips(words, {} as Inventory), { name: "InputError" });

  const { diagnostics } = await treefold.check(textInput("a", conllu.replace("NOUN", "NUON")));
  assert.equal(diagnostics[0]?.message, message);
});
