import assert from "node:assert/strict";
import { after, test } from "node:test";
import { readConllu, type SentenceInput, Treefold, writeConllu } from "treefold";
import { fromConllu, linesOf, toConllu } from "../../pkg/src/dep-tree/conllu.ts";
import { BROKEN, conllu, sampleSentences, textInput } from "../support/data.ts";
import { FULL_SENTENCE } from "../support/trees.ts";

const treefold = new Treefold({ workers: 1 });
after(() => treefold.close());

test("a sentence is read into plain data, without its blank columns", async () => {
  const [sentence] = await readConllu(FULL_SENTENCE);
  assert.ok(sentence);
  const { words, ...rest } = sentence;
  assert.deepEqual(rest, {
    id: "full",
    comments: ["# sent_id = full"],
    multiword_tokens: [{ first: 1, last: 2, form: "Ann's" }],
    empty_nodes: [{ id: "5.1", form: "had", lemma: "have", upos: "VERB", deps: "3:conj:and" }],
  });
  assert.deepEqual(words[2], {
    ...{ id: 3, form: "got", lemma: "get", upos: "VERB" },
    ...{ head: 0, deprel: "root", deps: "0:root" },
  });
  assert.equal(await writeConllu([sentence]), FULL_SENTENCE);
  assert.equal(toConllu(fromConllu(linesOf(sentence))), FULL_SENTENCE);
});

test("whatever is read is written back as it was", async () => {
  const odd = `#no space
# sent_id 12
# text = _ #
0.1\tfirst\t_\t_\t_\t_\t_\t_\t1:dep\t_
1-2\t_#\t_\t_\t_\tTypo=Yes\t_\t_\t_\tbare|Confidence=low
1\t_\t_\t_\t_\t_\t2\t_\t_\tConfidence=0.5
# inside
2\t#\tNew York\tX\t"\tb=1|a=2\t1\tdep\t_\t_
# after

`;
  for (const text of [odd, sampleSentences(0, 300), ""]) {
    assert.equal(await treefold.writeConllu(await treefold.readConllu(text)), text);
  }
});

test("a changed id, text or confidence is written in its place", async () => {
  const [read] = await treefold.readConllu(FULL_SENTENCE);
  assert.ok(read?.words[3]);
  Object.assign(read, { id: "new", text: "Ann's got tea", mine: () => 0 });
  read.words[3].confidence = 0.25;
  const expected = FULL_SENTENCE.replace("= full", "= new\n# text = Ann's got tea");
  assert.equal(
    await treefold.writeConllu([read]),
    expected.replace("Gloss=<b>", "Gloss=<b>|Confidence=0.250"),
  );
});

test("only the forms are needed", async () => {
  assert.equal(await treefold.writeConllu([["Go"]]), conllu(["Go", "_", "_", "_"]));
});

test("what would break the file is refused, with its sentence", async () => {
  const refusals: [SentenceInput, RegExp][] = [
    [[{ form: "a", lemma: "b\nc" }], /word 1 holds a tab or a line break/],
    [[""], /FORM is empty/],
    [["a "], /stray space/],
    [[{ form: "a", head: 2 }], /HEAD is 2, but the last word is 1/],
    [[{ form: "a", head: "0" as never }], /invalid type: string "0"/],
    [[{ form: "a", id: 2 }], /expected word 1, found word 2/],
    [{ words: ["a"], comments: ["note"] }, /must be one line that starts with #/],
    [{ words: ["a"], text: "a\nb" }, /cannot be a sentence's comment/],
    [{ words: ["a"], multiword_tokens: [{ first: 1, last: 2, form: "a" }] }, /range ends at 2/],
    [{ words: ["a"], empty_nodes: [{ id: "1", form: "a" }] }, /empty node's id/],
    [{ forms: ["a"] } as never, /words must be a list/],
  ];
  for (const [sentence, cause] of refusals) {
    const message = new RegExp(`^sentence 2: .*${cause.source}`);
    await assert.rejects(treefold.writeConllu([["a"], sentence]), { name: "InputError", message });
  }
  await assert.rejects(treefold.readConllu(textInput("b", BROKEN)), { file: "b", line: 2 });
});
