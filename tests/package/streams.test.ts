// Input that is parsed in batches, on several workers.
import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { execa } from "execa";
import { type ParseProgress, Treefold, TreefoldError } from "treefold";
import { sampleSentences, textInput } from "../support/data.ts";
import { root } from "../support/paths.ts";

const treefold = new Treefold({ workers: 2 });
after(() => treefold.close());

const files = [textInput("train.conllu", sampleSentences(0, 60))];
const { model } = await treefold.run({ kind: "training", files, settings: { parser: "greedy" } });
const parser = await treefold.load(model);

const COLUMNS = sampleSentences(0, 300);
const PARAGRAPH = `${COLUMNS.match(/(?<=^# text = ).*/gm)
  ?.slice(0, 20)
  .join(" ")} Café 🙂.\n\n`;
const TEXT = PARAGRAPH.repeat(80);

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** A text without end, which tells how much of it was taken, and whether it was cancelled. */
function endless() {
  const state = { bytes: 0, isCancelled: false };
  const stream = new ReadableStream<string>({
    pull(controller) {
      state.bytes += PARAGRAPH.length;
      controller.enqueue(PARAGRAPH);
    },
    cancel: () => void (state.isCancelled = true),
  });
  return { state, stream };
}

test("batches give what one worker makes of the whole, wherever the input is cut", async () => {
  const whole = (await treefold.parseByMember(model, TEXT)).conllu;
  async function* pieces(content: string | Uint8Array, size: number) {
    for (let at = 0; at < content.length; at += size) {
      yield await Promise.resolve(content.slice(at, at + size));
    }
  }
  const insideEmoji = PARAGRAPH.indexOf("🙂") + 1;
  for (const input of [
    TEXT,
    new File([TEXT], "a.txt"),
    new Blob([TEXT]).stream(),
    pieces(TEXT, insideEmoji),
    pieces(gzipSync(TEXT), 333),
  ]) {
    const written = await all(parser.streamConllu(input));
    assert.ok(written.length > 10);
    assert.equal(written.join(""), whole);
  }
  assert.equal(await treefold.writeConllu(await all(parser.stream(TEXT))), whole);
  assert.equal(await treefold.parse(model, textInput("a.txt", TEXT)), whole);
});

test("tags are kept, whether or not the input can be read twice", async () => {
  const options = { keep_tags: true };
  const whole = (await treefold.parseByMember(model, COLUMNS, options)).conllu;
  for (const input of [new Blob([COLUMNS]), new Blob([COLUMNS]).stream()]) {
    assert.equal((await all(parser.streamConllu(input, options))).join(""), whole);
  }
});

test("progress rises to the whole of the input", async () => {
  const [reports, file] = [[] as ParseProgress[], new Blob([TEXT])];
  const sentences = await parser.parse(file, { onProgress: (report) => reports.push(report) });
  const done = reports.map(({ done }) => done);
  assert.deepEqual(
    done,
    done.toSorted((a, b) => a - b),
  );
  assert.ok(new Set(done).size > 10);
  assert.deepEqual(reports.at(-1), {
    done: file.size,
    total: file.size,
    sentences: sentences.length,
    words: sentences.flatMap(({ words }) => words).length,
  });
});

test("a stream is read only a few batches ahead, and is cancelled with the loop", async () => {
  const { state, stream } = endless();
  for await (const { id } of parser.stream(stream, { input: "text" })) {
    assert.equal(id, "1");
    await setTimeout(300);
    break;
  }
  assert.ok(state.bytes < 100_000, `${state.bytes} bytes`);
  assert.ok(state.isCancelled);
});

test("an iterator that is dropped half read cancels its stream once it is collected", async () => {
  const { state, stream } = endless();
  await parser.stream(stream).next();
  setFlagsFromString("--expose-gc");
  for (let tries = 0; tries < 200 && !state.isCancelled; tries++) {
    await setTimeout(100);
    runInNewContext("gc()");
  }
  assert.ok(state.isCancelled);
});

test("sentences come while their stream waits, and a signal ends the wait", async () => {
  let isCancelled = false;
  const stalled = new ReadableStream<string>({
    start: (controller) => controller.enqueue("Go on.\nStop.\n"),
    cancel: () => void (isCancelled = true),
  });
  const work = new AbortController();
  const sentences = parser.stream(stalled, { input: "lines", signal: work.signal });
  assert.equal((await sentences.next()).value?.text, "Go on.");
  assert.equal((await sentences.next()).value?.text, "Stop.");
  const waiting = sentences.next();
  work.abort(new Error("enough"));
  await assert.rejects(waiting, /enough/);
  assert.ok(isCancelled);
});

test("with one worker, other calls run and are cancelled in the middle of a stream", async (context) => {
  const single = new Treefold({ workers: 1 });
  context.after(() => single.close());
  const own = await single.load(model);
  let [conllu, turn] = ["", 0];
  for await (const piece of own.streamConllu(TEXT)) {
    conllu += piece;
    if (turn++ > 1) continue;
    const work = new AbortController();
    const options = { signal: work.signal, onProgress: () => work.abort() };
    await assert.rejects(single.run({ kind: "training", files, settings: {} }, options));
    assert.equal((await own.parse(TEXT)).length, (await parser.parse(TEXT)).length);
  }
  assert.equal(conllu, await treefold.parse(model, TEXT));

  const open = own.streamConllu(endless().stream);
  await open.next();
  single.close();
  await assert.rejects(open.next(), TreefoldError);
});

test("a fault comes after the sentences before it, and names its line", async () => {
  const long = COLUMNS.repeat(Math.ceil(1.2e6 / COLUMNS.length));
  const faulty = textInput("late.conllu", `${long}1\tbad\n\n`);
  let count = 0;
  const reading = async () => {
    for await (const { words } of parser.stream(faulty)) count += Math.sign(words.length);
  };
  await assert.rejects(reading, { file: "late.conllu", line: long.split("\n").length });
  assert.ok(count > 0);
  assert.equal(
    (await parser.parse({ ...faulty, skip_faulty: true })).length,
    long.split("\n\n").length - 1,
  );
  await assert.rejects(parser.parse(createReadStream("no such file")), { code: "ENOENT" });
});

test("a stream that is left half read does not keep Node alive", async () => {
  const script = `
    import { buffer } from "node:stream/consumers";
    import { load } from "treefold";
    const parser = await load(await buffer(process.stdin));
    const { value } = await parser.stream("Go on.\\n".repeat(100_000), { input: "lines" }).next();
    console.log(value.text);`;
  const { stdout } = await execa({
    cwd: root,
    input: model,
  })`node --input-type=module --eval ${script}`;
  assert.equal(stdout, "Go on.");
});
