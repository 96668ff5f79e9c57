import { sampleSentences } from "../support/data.ts";
import { expect, test } from "./fixtures.ts";

const CURVES = "Parsing accuracy by training tags";

test("a worker's panic is told, and the sweep keeps its results and goes on", async ({
  app,
  page,
}) => {
  await app.choose({
    "xx-train.conllu": sampleSentences(0, 30),
    "xx-test.conllu": sampleSentences(30, 40),
  });
  await app.planSweep("gold, folds:2, linear:20, linear:50", 1);

  // Once, the last job becomes one beyond the plan, at which the wasm panics.
  await page.evaluate(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is applied to a worker below.
    const { postMessage } = Worker.prototype;
    interface Call {
      path?: string[];
      argumentList?: { value: unknown }[];
    }
    Worker.prototype.postMessage = function (call: Call) {
      const job = call.argumentList?.[1];
      if (call.path?.[0] === "runJob" && job?.value === 3) {
        job.value = 1e6;
        Worker.prototype.postMessage = postMessage;
      }
      postMessage.call(this, call);
    };
  });

  await app.button("Run the sweep").click();
  await expect(app.status).toHaveText(/^Stopped: A worker failed: panicked at/);
  expect((await app.numbers(CURVES)).size).toBe(3);

  await app.run("Run the sweep");
  await expect(app.status).toContainText("with 3 jobs from an earlier run");
  expect((await app.numbers(CURVES)).size).toBe(4);
});
