import { expect, test } from "vitest";
import { smallestDetectable } from "./detectable";
import { NORMAL_REACH } from "./interval";
import { median, quantile } from "./quantiles";
import { studentReach } from "./student";
import { welch } from "./welch";

test("quantiles interpolate, and are unknown without values", () => {
  expect(median([10, 9, 100, 1])).toBe(9.5);
  expect(quantile([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 0.85)).toBeCloseTo(8.65);
  expect(median([])).toBeNull();
});

test.each([
  [0.95, 1, 12.706],
  [0.95, 2, 4.303],
  [0.95, 5, 2.571],
  [0.9, 10, 1.812],
  [0.98, 19, 2.539],
  [0.6, 30, 0.854],
])("t at %f with %i degrees of freedom is the tabled %f", (confidence, freedom, tabled) => {
  expect(studentReach(confidence, freedom)).toBeCloseTo(tabled, 3);
});

test.each([0.9, 0.95, 0.98])("t at %f tends to the normal value", (confidence) => {
  expect(studentReach(confidence, 100_000)).toBeCloseTo(NORMAL_REACH[confidence], 3);
});

test("Welch's interval on Student's sleep data is R's, widened by whole degrees", () => {
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  const { estimate, low, high } = welch(first, second);
  expect(estimate).toBeCloseTo(1.58);
  expect(low).toBeLessThan(-0.2055);
  expect(low).toBeCloseTo(-0.2055, 1);
  expect(high).toBeCloseTo(3.3655, 1);
});

test("one value gives no interval, and identical values a point", () => {
  expect(welch([1], [2, 3])).toBeNull();
  expect(welch([1, 1], [3, 3])).toEqual({ estimate: 2, low: 2, high: 2 });
  expect(smallestDetectable(1, [1, 5])).toBeNull();
});

// Cohen, "A power primer" (1992), table 2: the group sizes for 80% power at 5%.
test.each([
  [393, 0.2],
  [64, 0.5],
  [26, 0.8],
])("groups of %i detect a difference of %f deviations", (size, effect) => {
  expect(Math.abs(smallestDetectable(1, [size, size]) - effect)).toBeLessThan(0.01);
});
