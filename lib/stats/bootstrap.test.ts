import { expect, test } from "vitest";
import { bootstrap, percentileInterval } from "./bootstrap";
import { logNormal, seededRandom } from "./random";
import { welch } from "./welch";

const difference = (before, after) => after - before;
const singly = (values) => values.map((total) => ({ total, weight: 1 }));

function normalValues(seed, count) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => Math.log(logNormal(random, 1)));
}

// Efron and Tibshirani, An Introduction to the Bootstrap (1993), chapter 2: the mouse data.
test("the mouse data has the published difference and standard error", () => {
  const control = singly([52, 104, 146, 10, 51, 30, 40, 27, 46]);
  const treated = singly([94, 197, 16, 38, 99, 141, 23]);
  const { estimate, draws } = bootstrap(control, treated, difference);
  const variance = draws.reduce((sum, draw) => sum + (draw - estimate) ** 2, 0) / draws.length;
  expect(estimate).toBeCloseTo(30.63, 2);
  expect(Math.abs(Math.sqrt(variance) - 26.9)).toBeLessThan(1);
});

test("on large normal groups it agrees with Welch's interval, and repeats exactly", () => {
  const before = normalValues(1, 200);
  const after = normalValues(2, 200);
  const resample = () => percentileInterval(bootstrap(singly(before), singly(after), difference));
  expect(Math.abs(resample().low - welch(before, after).low)).toBeLessThan(0.02);
  expect(Math.abs(resample().high - welch(before, after).high)).toBeLessThan(0.02);
  expect(resample()).toEqual(resample());
});

test("copies inside a cluster add no certainty", () => {
  const values = normalValues(3, 12);
  const copied = values.map((value) => ({ total: value * 8, weight: 8 }));
  expect(bootstrap(copied, copied, difference)).toEqual(
    bootstrap(singly(values), singly(values), difference),
  );
});

test("draws with no weight leave a ratio unbounded, not undefined", () => {
  const sparse = [1, 0, 0].map((weight) => ({ total: 5, weight }));
  const ratio = bootstrap(singly([1, 2, 3]), sparse, (before, after) => after / before);
  expect(percentileInterval(ratio)).toMatchObject({ estimate: 7.5, high: Infinity });
});

test("a group of one cluster, or of no weight, gives nothing", () => {
  const weightless = [0, 0].map((weight) => ({ total: 1, weight }));
  expect(bootstrap(singly([1]), singly([1, 2]), difference)).toBeNull();
  expect(bootstrap(singly([1, 2]), weightless, difference)).toBeNull();
});
