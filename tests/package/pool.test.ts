import assert from "node:assert/strict";
import { getEventListeners, once } from "node:events";
import { test } from "node:test";
import { MessageChannel } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { InputError, WorkerError } from "../../pkg/src/errors.ts";
import type { Platform } from "../../pkg/src/platform/platform.ts";
import { Pool } from "../../pkg/src/pool/pool.ts";
import { scoped } from "../../pkg/src/pool/abort.ts";
import { defaultWorkers } from "../../pkg/src/pool/size.ts";
import { WasmWorker } from "../../pkg/src/pool/wasm-worker.ts";

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

interface FakeThread {
  terminated: boolean;
  crash(cause: unknown): void;
}

/** A real pool whose threads are played by `behave`, so that faults come on demand. */
function fakePool(size: number, behave: (thread: FakeThread, index: number) => unknown) {
  const threads: FakeThread[] = [];
  const timers = new Set<() => void>();
  const platform: Pick<Platform, "startThread" | "later"> = {
    startThread(crash) {
      const { port1, port2 } = new MessageChannel();
      const thread = { terminated: false, crash };
      const index = threads.push(thread) - 1;
      const api = { start: () => undefined, freshSeed: () => behave(thread, index) };
      expose(api, port2 as unknown as Endpoint);
      return {
        endpoint: port1 as unknown as Endpoint,
        keepAlive(alive) {
          for (const port of [port1, port2]) port[alive ? "ref" : "unref"]();
        },
        terminate() {
          thread.terminated = true;
          port1.close();
        },
      };
    },
    later(callback) {
      timers.add(callback);
      return () => timers.delete(callback);
    },
  };
  const pool = new Pool(size, () => new WasmWorker(platform, WebAssembly.compile(EMPTY_MODULE)));
  const call = (signal = new AbortController().signal) =>
    pool.run((worker) => worker.call((api) => api.freshSeed()), signal);
  return { call, threads, timers };
}

const forever = () => new Promise(() => undefined);

test("the pool starts no more workers than its size", async () => {
  const { call, threads } = fakePool(2, (_, index) => index);
  const answers = await Promise.all(Array.from({ length: 8 }, () => call()));
  assert.deepEqual(new Set(answers), new Set([0, 1]));
  assert.equal(threads.length, 2);
});

const FAULTS: Record<string, (thread: FakeThread) => unknown> = {
  panics() {
    throw new WebAssembly.RuntimeError("unreachable");
  },
  dies(thread) {
    thread.crash(new Error("out of memory"));
    return forever();
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`a worker that ${name} fails its own call and is replaced for the next`, async () => {
    const { call, threads } = fakePool(1, (thread, index) => (index === 0 ? fault(thread) : index));
    const [failed, queued] = [call(), call()];
    await assert.rejects(failed, WorkerError);
    assert.equal(await queued, 1);
    assert.deepEqual(
      threads.map(({ terminated }) => terminated),
      [true, false],
    );
  });
}

test("bad input does not cost a worker", async () => {
  const { call, threads } = fakePool(1, () => {
    throw new InputError("line 2");
  });
  await assert.rejects(call(), InputError);
  await assert.rejects(call(), InputError);
  assert.equal(threads.length, 1);
});

test("aborting ends a busy worker, and takes a waiting call out of the queue", async () => {
  const events = new EventTarget();
  const { call, threads } = fakePool(1, (_, index) => {
    events.dispatchEvent(new Event("busy"));
    return index === 0 ? forever() : index;
  });
  const [first, second] = [new AbortController(), new AbortController()];
  const [busy, waiting, last] = [call(first.signal), call(second.signal), call()];
  await once(events, "busy");

  second.abort();
  await assert.rejects(waiting, { name: "AbortError" });
  assert.equal(threads.at(0)?.terminated, false);

  first.abort();
  await assert.rejects(busy, { name: "AbortError" });
  assert.equal(threads[0]?.terminated, true);
  assert.equal(await last, 1);
});

test("an idle worker retires, and a later call gets a new one", async () => {
  const { call, threads, timers } = fakePool(1, (_, index) => index);
  await call();
  await call();
  assert.equal(timers.size, 1);
  for (const retire of timers) retire();
  assert.equal(threads[0]?.terminated, true);
  assert.equal(await call(), 1);
});

test("finished calls leave no listener on the caller's signal", async () => {
  const { call } = fakePool(1, () => 0);
  const { signal } = new AbortController();
  await Promise.all([call(signal), call(signal), scoped([signal], call)]);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("a device with little memory gets fewer workers", () => {
  const devices = [
    [{ cores: 16 }, 8],
    [{ cores: 2, gigabytes: 8 }, 2],
    [{ cores: 8, gigabytes: 4 }, 4],
    [{ cores: 8, gigabytes: 0.25 }, 1],
    [{ cores: 8, gigabytes: 8, isHandheld: true }, 4],
    [{ cores: 6, isHandheld: true }, 2],
  ] as const;
  for (const [device, workers] of devices) assert.equal(defaultWorkers(device), workers);
});
