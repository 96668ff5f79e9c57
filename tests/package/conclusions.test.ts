// The page's sentences, against the figures of the tables beside them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { describeRecommendation } from "../../www/src/features/jackknifing/finding-p/conclusion.ts";
import { margin, precise, score, signedGain } from "../../www/src/lib/format.ts";

test("a gain is the same in a table and in a sentence, and is the gap of the scores shown", () => {
  assert.deepEqual([signedGain(75.44, 0.78), margin(75.44, 74.66)], ["+0.7", "0.7 points above"]);
  const percent = fc.nat(2000).map((right) => (100 * right) / 2000);
  const property = fc.property(percent, percent, (value, reference) => {
    const shown = Math.abs(Number(score(value)) - Number(score(reference))).toFixed(1);
    assert.equal(signedGain(value, value - reference).replace(/[+−]/, ""), shown);
    assert.equal(margin(value, reference).split(" ")[0], shown === "0.0" ? "level" : shown);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the recommended p is read with the accuracy that the table gives it", () => {
  const point = (percent: number, accuracy: number) => ({
    percent,
    accuracy,
    sentences: 9,
    runs: 5,
  });
  const points = [point(1, 50), point(85, 90.4), point(95, 89.2)];
  const read = (percent: number, accuracy: number, expected_accuracy: number, reachable: boolean) =>
    describeRecommendation(
      { train_tags: `linear:${percent}`, percent, accuracy, expected_accuracy, reachable },
      points,
    );
  // A stored result may hold the levelled curve's accuracy.
  assert.match(read(95, 90.4, 99, false), /top of the range is 95%, with 89\.2%\. A smaller p/);
  assert.match(read(1, 50, 20, false), /bottom of the range is 1%, with 50\.0%\.$/);
  assert.match(read(23, 80.1, 80, true), /23% of the data are about 80\.1% right \(between/);
});

test("two decimals are rounded as on the command line", () => {
  const values = [4.7712, 3.125, 3.375, -0.625, 1.015, 50];
  assert.deepEqual(values.map(precise), ["4.77", "3.12", "3.38", "-0.62", "1.01", "50.00"]);
});
