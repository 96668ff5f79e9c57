// Real faults in real workers. The pool's answers to played ones are in pool.test.ts.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MessageChannel, Worker } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { type Progress, type StudySpec, type SweepSummary, Treefold, WorkerError } from "treefold";
import { Model } from "../../pkg/src/parsing/model.ts";
import { Parsing, parserOf } from "../../pkg/src/parsing/parser.ts";
import { platform } from "../../pkg/src/platform/node.ts";
import type { Platform } from "../../pkg/src/platform/platform.ts";
import { Pool } from "../../pkg/src/pool/pool.ts";
import { WasmWorker } from "../../pkg/src/pool/wasm-worker.ts";
import { Workers } from "../../pkg/src/pool/workers.ts";
import { runStudy } from "../../pkg/src/run-study.ts";
import { api } from "../../pkg/src/worker/api.ts";
import { refusingPlainly } from "../../pkg/src/worker/refusal.ts";
import { initSync } from "../../pkg/wasm/treefold.js";
import { root } from "../support/paths.ts";
import { BROKEN, sampleSentences, textInput } from "../support/data.ts";

const built = (file: string) => path.join(root, "pkg/dist", file);
const module = WebAssembly.compile(await readFile(built("treefold.wasm")));
const released = await readFile(path.join(root, "tests/fixtures/released/greedy.model"));
const { signal } = new AbortController();

const train = textInput("small-train.conllu", sampleSentences(0, 20));
const gold = textInput("small-test.conllu", sampleSentences(20, 30));
const files = [train, gold];
const sweep = {
  kind: "sweep",
  files,
  settings: { parser: "greedy", train_tags: ["gold", "linear:50"], runs: 20 },
} satisfies StudySpec;

function poolOf(size: number, startThread: Platform["startThread"]) {
  return new Pool(size, () => new WasmWorker({ ...platform, startThread }, module));
}

/** The built worker, whose requests pass through `tamper`. */
function tamperedThread(tamper: (request: Request) => void): ReturnType<Platform["startThread"]> {
  // The panic's report goes to the worker's own standard error.
  const worker = new Worker(built("node/worker.js"), { execArgv: [], stderr: true });
  const endpoint = nodeEndpoint(worker);
  return {
    endpoint: {
      ...endpoint,
      postMessage(request: Request) {
        tamper(request);
        endpoint.postMessage(request);
      },
    },
    keepAlive: () => undefined,
    terminate: () => void worker.terminate(),
  };
}

/** A message of Comlink's. Calls have both fields. */
interface Request {
  path?: string[];
  argumentList?: { value: unknown }[];
}

for (const workers of [1, 2]) {
  test(`a panic among ${workers} workers is named, and costs no finished job`, async (context) => {
    const fatalJob = 15;
    const pool = poolOf(workers, () =>
      tamperedThread(({ path, argumentList: [, job] = [] }) => {
        // A job beyond the plan panics.
        if (path?.[0] === "runJob" && job?.value === fatalJob) job.value = 1e6;
      }),
    );
    context.after(() => pool.stopIdle(undefined));

    let last: Progress<SweepSummary> | undefined;
    await assert.rejects(
      runStudy<SweepSummary>(pool, sweep, { signal, onProgress: (report) => (last = report) }),
      { name: "WorkerError", message: /panicked at .*index out of bounds/ },
    );
    assert.ok(last && last.done >= fatalJob && last.done < last.total);
    assert.equal(last.summary.treebanks[0]?.done, last.done);

    const report = await pool.run((worker) => worker.call((api) => api.check(gold)), signal);
    assert.equal(report.sentences, 10);
  });
}

test("twenty runs in a row do not grow memory", async (context) => {
  // The worker's code runs on this thread, where its memory can be read.
  const { port1, port2 } = new MessageChannel();
  expose(refusingPlainly(api), port2 as unknown as Endpoint);
  const endpoint = port1 as unknown as Endpoint;
  const pool = poolOf(1, () => ({ endpoint, keepAlive: () => 0, terminate: () => port1.close() }));
  context.after(() => pool.stopIdle(undefined));
  const { memory } = initSync({ module: await module });

  const settings = { parser: "greedy", tags: "gold" } as const;
  const sizes = [];
  for (let run = 0; run < 23; run++) {
    const training = { kind: "training", files, settings } satisfies StudySpec;
    await runStudy<{ model: Uint8Array }>(pool, training, { signal });
    await runStudy(pool, { ...sweep, settings: { ...sweep.settings, runs: 1 } }, { signal });
    const refused = { ...sweep, files: [...files, textInput("broken", BROKEN)] };
    await assert.rejects(runStudy(pool, refused, { signal }), { name: "InputError" });
    sizes.push(memory.buffer.byteLength);
  }
  // The allocator settles in the first runs.
  assert.equal(sizes.at(-1), sizes.at(-21), sizes.join(" "));
});

async function parserIn(workers: Workers, bytes: Uint8Array) {
  const parsing = new Parsing(workers, new Model({ name: "model", bytes }));
  return parserOf(parsing, await parsing.describe());
}

const workersOf = (startThread: Platform["startThread"]) =>
  new Workers({ ...platform, compileWasm: () => module, startThread }, 1);

test("neither more models nor longer streams grow memory", async (context) => {
  const workers = workersOf(() => {
    const { port1, port2 } = new MessageChannel();
    expose(refusingPlainly(api), port2 as unknown as Endpoint);
    const endpoint = port1 as unknown as Endpoint;
    return { endpoint, keepAlive: () => 0, terminate: () => port1.close() };
  });
  context.after(() => workers.close());
  const { memory } = initSync({ module: await module });

  async function sizeAfter(models: number, sentences: number): Promise<number> {
    const text = "The dog saw a cat. ".repeat(sentences);
    let parser = await parserIn(workers, released);
    for (let loaded = 1; loaded < models; loaded++) {
      for await (const { id } of parser.stream(new Blob(["Go on."]).stream())) if (id) break;
      parser = await parserIn(workers, released);
    }
    assert.equal((await parser.parse(text, { input: "text" })).length, sentences);
    return memory.buffer.byteLength;
  }
  const settled = await sizeAfter(6, 8000);
  const later = await sizeAfter(60, 80_000);
  assert.ok(later < settled * 1.2, `${settled} bytes grew to ${later}`);
});

test("a model parses on after a panic in its worker", async (context) => {
  const workers = workersOf(() =>
    tamperedThread(({ path, argumentList: [, job] = [] }) => {
      if (path?.[0] === "runJob" && job) job.value = 1e6;
    }),
  );
  context.after(() => workers.close());
  const parser = await parserIn(workers, released);
  const before = await parser.parse("Go on.");
  await assert.rejects(runStudy(workers.pool, sweep, { signal }), /panicked/);
  assert.deepEqual(await parser.parse("Go on."), before);
});

test("a pool that nobody closes ends its workers, and is collected", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const started = once(process, "worker") as Promise<[Worker]>;
  const forgotten = await (async (treefold) => {
    await treefold.check(gold, { signal });
    return new WeakRef(treefold);
  })(new Treefold());

  const [worker] = await started;
  worker.ref();
  context.mock.timers.tick(30_000);
  await once(worker, "exit");

  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  assert.equal(forgotten.deref(), undefined);
});

// Last, because the limit holds for the rest of the process.
test("a worker that runs out of memory says so, and is replaced", async (context) => {
  setFlagsFromString("--wasm-max-mem-pages=256"); // 16 MB
  const treefold = new Treefold({ workers: 1 });
  context.after(() => treefold.close());

  const large = textInput("large.conllu", sampleSentences(0, 300).repeat(60));
  const [failing, queued] = [treefold.check(large), treefold.check(gold)];
  await assert.rejects(failing, new WorkerError("A worker ran out of memory. Try less data."));
  assert.equal((await queued).sentences, 10);
});
