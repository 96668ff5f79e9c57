// A loaded model. Large input is in streams.test.ts.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { load, type Sentence, Treefold } from "treefold";
import { BROKEN, sampleSentences, textInput } from "../support/data.ts";
import { root } from "../support/paths.ts";
import { CONTRACTIONS } from "../support/trees.ts";

const treefold = new Treefold({ workers: 2 });
after(() => treefold.close());

const files = [textInput("train.conllu", sampleSentences(0, 120) + CONTRACTIONS.repeat(3))];
const gold = textInput("test.conllu", sampleSentences(120, 130));
const { model } = await treefold.run({ kind: "training", files, settings: { parser: "greedy" } });
const parser = await treefold.load(model);

const TEXT = "Time flies. Fruit flies too.";
const formsOf = (sentences: Sentence[]) =>
  sentences.map(({ words }) => words.map(({ form }) => form).join("|"));

test("running text becomes sentences of words with lemmas, tags and a tree", async () => {
  const sentences = await parser.parse(TEXT);
  assert.deepEqual(formsOf(sentences), ["Time|flies|.", "Fruit|flies|too|."]);
  assert.deepEqual(
    sentences.map(({ id, text, comments }) => [id, text, comments.length]),
    [
      ["1", "Time flies.", 3],
      ["2", "Fruit flies too.", 2],
    ],
  );
  for (const { words } of sentences) {
    assert.equal(words.filter(({ head }) => head === 0).length, 1);
    assert.ok(words.every(({ lemma, upos, deprel }) => lemma && upos && deprel));
  }
  assert.equal(await treefold.writeConllu(sentences), await treefold.parse(model, TEXT));
  assert.deepEqual(await (await load(model)).parse(TEXT), sentences);
});

test("a multiword token is listed with its words", async () => {
  const [sentence] = await parser.parse("We gotta go.");
  assert.deepEqual(sentence?.multiword_tokens, [{ first: 2, last: 3, form: "gotta" }]);
  assert.deepEqual(formsOf([sentence]), ["We|got|to|go|."]);
});

test("`input` says what a string holds, and by default its first lines do", async () => {
  const lines = await parser.parse(`${TEXT}\nGo\non`, { input: "lines" });
  assert.deepEqual(formsOf(lines), ["Time|flies|.|Fruit|flies|too|.", "Go", "on"]);
  const conllu = sampleSentences(120, 130);
  assert.deepEqual(await parser.parse(conllu), await parser.parse(gold));
  assert.deepEqual(await parser.parse(conllu, { input: "conllu" }), await parser.parse(gold));
  assert.equal((await parser.parse(conllu, { input: "text" }))[0]?.words[0]?.form, "#");
});

test("a string is text, whatever it starts with, and may be empty", async () => {
  for (const text of ["%PDF-1.4 is old.", new TextDecoder().decode(model.subarray(0, 8))]) {
    assert.equal((await parser.parse(text, { input: "lines" }))[0]?.text, text);
  }
  for (const nothing of ["", " \n", [], new Blob([])]) {
    assert.deepEqual(await parser.parse(nothing), []);
  }
});

test("a file gives what its text does, however it is saved or passed", async () => {
  const expected = await parser.parse(TEXT);
  const utf16 = Buffer.from(`\ufeff${TEXT}\r\n`, "utf16le");
  const own = new TextEncoder().encode(TEXT);
  for (const file of [
    textInput("a.txt", TEXT),
    new File([gzipSync(TEXT)], "a.txt.gz"),
    new Blob([utf16]),
    own.buffer,
    Buffer.from(`[${TEXT}]`).subarray(1, -1),
  ]) {
    assert.deepEqual(await parser.parse(file), expected);
  }
});

test("words are parsed as they are, and get the comments that they lack", async () => {
  const [one] = await parser.parse(["New York", "#", "sleeps"]);
  assert.deepEqual(one?.comments, ["# sent_id = 1", "# text = New York # sleeps"]);
  const several = await parser.parse([
    ["Go"],
    { id: "own", words: [{ form: "Stop", misc: "SpaceAfter=No", head: 9 }, "!"] },
  ]);
  assert.deepEqual(
    several.map(({ id, text }) => `${id} ${text}`),
    ["1 Go", "own Stop!"],
  );
  assert.deepEqual(await parser.parse(await parser.tokenize(TEXT)), await parser.parse(TEXT));

  const tagged = [[{ form: "Time", upos: "VERB", lemma: "own" }, "flies"]];
  const [kept] = await parser.parse(tagged, { keep_tags: true });
  assert.deepEqual([kept?.words[0]?.upos, kept?.words[0]?.lemma], ["VERB", "own"]);
});

test("corrected words are numbered by position, and the text follows their forms", async () => {
  const corrected = async (text: string, at: number, count: number, ...forms: string[]) => {
    const [sentence] = await parser.tokenize(text);
    assert.ok(sentence);
    const words: ({ form: string } | Sentence["words"][number])[] = [...sentence.words];
    words.splice(at, count, ...forms.map((form) => ({ form })));
    const [parsed] = await parser.parse({ ...sentence, words });
    assert.ok(parsed);
    return parsed;
  };
  const split = await corrected("I dont go.", 1, 1, "do", "nt");
  assert.deepEqual(
    split.words.map(({ id, form }) => `${id} ${form}`),
    ["1 I", "2 do", "3 nt", "4 go", "5 ."],
  );
  assert.deepEqual([split.text, split.words[1]?.misc], ["I dont go.", "SpaceAfter=No"]);
  assert.equal((await corrected("I dont go.", 1, 1, "do")).text, "I do go.");

  const moved = await corrected("We gotta go.", 0, 1, "You", "all");
  assert.deepEqual(moved.multiword_tokens, [{ first: 3, last: 4, form: "gotta" }]);
  assert.equal(moved.text, "You all gotta go.");
  await assert.rejects(corrected("We gotta go.", 2, 1), /^InputError: sentence 1: .* token 2-3/);

  const added = { first: 2, last: 3, form: "dont" };
  const words = [{ id: 1, form: "I" }, "do", "nt", { id: 3, form: "go" }];
  const [joined] = await parser.parse({ words, multiword_tokens: [added] });
  assert.deepEqual([joined?.multiword_tokens, joined?.text], [[added], "I dont go"]);

  assert.deepEqual(formsOf(await parser.parse([{ form: "a" }, { form: "b" }])), ["a|b"]);
});

test("a response is read as a file, unless it is an error or used up", async () => {
  const response = new Response(Uint8Array.from(model));
  const fetched = await treefold.load(response);
  assert.deepEqual(await fetched.parse(new Response(TEXT)), await parser.parse(TEXT));
  await assert.rejects(treefold.load(response), /its body has been read/);
  await assert.rejects(parser.parse(new Response("Gone", { status: 404 })), /answered 404$/);
});

test("`by_line` splits text by its lines, and leaves columns alone", async () => {
  assert.deepEqual(formsOf(await parser.parse("Go\non", { by_line: true })), ["Go", "on"]);
  const sheet = "ID\tFORM\n1\tGo\n2\ton\n";
  assert.deepEqual(formsOf(await parser.parse(sheet, { by_line: true })), ["Go|on"]);
});

test("any text that is tokenized first is parsed to the same sentences", async () => {
  const pieces = [
    ...'"""#_|=,;.\\1a \t\n\r\0\u00a0\u0085\u0301\u200b\u2028\ufeff'.split(""),
    "ID FORM",
    "🙂",
  ];
  const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
  const options = { input: "text" } as const;
  const property = fc.asyncProperty(texts, async (text) => {
    const sentences = await parser.tokenize(text, options);
    assert.deepEqual(await parser.parse(sentences), await parser.parse(text, options));
  });
  await fc.assert(property, { numRuns: 300, seed: 1 });
});

test("a model of 0.1.0 splits by Unicode's rules, and gives its members and confidences", async () => {
  const bytes = await readFile(path.join(root, "tests/fixtures/released/ensemble.model"));
  const released = await treefold.load(new Blob([bytes]));
  assert.deepEqual([released.has_confidences, released.has_lemmatizer], [true, false]);
  assert.deepEqual(await released.tokenize(TEXT), await treefold.tokenize(TEXT));

  const sentences = await released.parse(TEXT, { confidence: true });
  for (const { confidence = NaN, misc } of sentences.flatMap(({ words }) => words)) {
    assert.ok(misc?.endsWith(`Confidence=${confidence.toFixed(3)}`));
  }
  const byMember = await released.parseByMember(TEXT, { confidence: true });
  assert.deepEqual(byMember.sentences, sentences);
  assert.deepEqual(
    byMember.members.map(({ name, sentences }) => [name, sentences.length]),
    released.members.map(({ name }) => [name, 2]),
  );
});

test("a model outlasts its workers, other models, and changes to its bytes", async (context) => {
  const single = new Treefold({ workers: 1 });
  context.after(() => single.close());
  const bytes = Buffer.from(model);
  const own = await single.load(bytes);
  bytes.fill(0);
  const expected = await parser.parse(TEXT);

  const work = new AbortController();
  const onProgress = () => work.abort();
  const cancelled = single.run(
    { kind: "training", files, settings: {} },
    { onProgress, signal: work.signal },
  );
  await assert.rejects(cancelled, { name: "AbortError" });
  assert.deepEqual(await own.parse(TEXT), expected);

  for (let other = 0; other < 6; other++) await single.load(model);
  assert.deepEqual(await own.parse(TEXT), expected);
});

test("bad input and options are refused with their place and cause", async () => {
  const odd = { keepTags: true } as never;
  const refusals = [
    [() => parser.parse(TEXT, odd), /^unknown option `keepTags`.*`keep_tags`/],
    [() => parser.stream(TEXT, odd).next(), /^unknown option `keepTags`/],
    [() => parser.streamConllu(TEXT, odd).next(), /^unknown option `keepTags`/],
    [() => parser.tokenize(TEXT, odd), /^unknown option `keepTags`/],
    [() => parser.parseByMember(TEXT, odd), /^unknown option `keepTags`/],
    [() => parser.parse(TEXT, { input: "line" as never }), /^input must be one of "text", "lines"/],
    [() => parser.parse(["Go on."], { input: "lines" }), /^a list holds words or sentences/],
    [() => parser.parse(TEXT, { confidence: true }), /confidences/],
    [() => parser.parse(TEXT, { keep_tags: true }), /no tags to keep/],
    [() => parser.parse(7 as never), /^the input must be a string, a list .*, not 7$/],
    [() => parser.parse([["a"], ["b\tc"]]), /^sentence 2: word 1 holds a tab/],
    [() => parser.parse([["a"], []]), /^sentence 2: it has no words$/],
    [() => parser.parse(["a", 2] as never), /^sentence 1: a word must be an object, not 2$/],
    [() => parser.parse(new File([Buffer.from("caf\xe9", "latin1")], "old.txt")), /^old\.txt:1: /],
    [() => parser.parse(textInput("b.conllu", `${BROKEN}3\n`)), /^b\.conllu:4: /],
    [() => treefold.load("my.model" as never), /^the model must be a file, .*"my\.model"$/],
    [() => treefold.load(new File([model.slice(0, -1)], "my.model")), /^my\.model: .*cut short/],
  ] as const;
  for (const [call, message] of refusals)
    await assert.rejects(call, { name: "InputError", message });
});

test("`fill` keeps what is given, and a head follows its word", async () => {
  const words = [{ form: "Time", upos: "VERB", head: 0 }, { form: "flies", deprel: "mine" }, "."];
  const [filled] = await parser.parse(words, { fill: true });
  const [time, flies] = filled?.words ?? [];
  assert.deepEqual([time?.upos, time?.head, time?.deprel], ["VERB", 0, "root"]);
  assert.ok(flies?.deprel === "mine" && flies.head && flies.lemma);

  const moved = ["Now", { id: 1, form: "time", head: 3 }, { id: 3, form: "." }];
  const { members, sentences } = await parser.parseByMember(moved, { fill: true });
  assert.equal(sentences[0]?.words[1]?.head, 3);
  assert.deepEqual(members[0]?.sentences, sentences);
  const [shifted] = await parser.parse(["Well", ...moved], { fill: true });
  assert.equal(shifted?.words[2]?.head, 4);
});

test("`fill` rejects heads that fit no tree, also far into a large input", async () => {
  const cycle = {
    id: "loop",
    words: [
      { form: "a", head: 2 },
      { form: "b", head: 1 },
    ],
  };
  const message = /no tree has the arcs given in sentence loop: they form a cycle/;
  await assert.rejects(parser.parse(cycle, { fill: true }), { name: "InputError", message });
  const sound = sampleSentences(0, 300);
  const conllu = sound + (await treefold.writeConllu([cycle]));
  const line = sound.split("\n").length + 1;
  await assert.rejects(parser.parse(conllu, { fill: true }), { message, line });
});
