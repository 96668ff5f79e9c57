import assert from "node:assert/strict";
import { test } from "node:test";
import { describe, isAhead, isClearlyAhead } from "./verdicts.ts";

const gains = (...points: number[]) => points.map((uas) => ({ uas }));

test("a claim holds only if it is ahead everywhere", () => {
  const cases = [gains(1, 2, 3), gains(1, 2, 0), gains(1, 2, -4), gains(9, -1, -1)];
  assert.deepEqual(cases.map(isAhead), ["Held", "Partly held", "Did not hold", "Did not hold"]);
});

test("the sign test has the tabulated critical values", () => {
  const clear = (wins: number, losses: number) =>
    isClearlyAhead(gains(0, ...Array<number>(wins).fill(1), ...Array<number>(losses).fill(-1)));
  assert.deepEqual([clear(6, 0), clear(11, 2), clear(19, 7)], [true, true, true]);
  assert.deepEqual(
    [clear(5, 0), clear(10, 3), clear(18, 8), clear(0, 9)],
    [false, false, false, false],
  );
});

test("clear losses are reported beside clear gains", () => {
  const mixed = [
    { uas: 1, within_noise: false },
    { uas: 1, within_noise: true },
    { uas: -5, within_noise: false },
  ];
  assert.equal(describe(mixed), "−1.0 UAS, ahead on 2 of 3; beyond noise, 1 ahead and 1 behind");
});
