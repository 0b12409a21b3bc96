import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newcombe, wilson } from "./proportions";

// Newcombe, Statistics in Medicine 17 (1998), pages 857-872, method 3.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i of %i is the published one", (hits, total, low, high) => {
  const interval = wilson({ hits, total });
  expect(interval.low).toBeCloseTo(low, 4);
  expect(interval.high).toBeCloseTo(high, 4);
});

// The same volume, pages 873-890, method 10.
test.each([
  [56, 70, 48, 80, 0.0524, 0.3339],
  [9, 10, 3, 10, 0.1705, 0.809],
  [6, 7, 2, 7, 0.0582, 0.8062],
  [5, 56, 0, 29, -0.0381, 0.1926],
  [0, 10, 0, 20, -0.1611, 0.2775],
  [10, 10, 0, 20, 0.6791, 1],
])("%i/%i less %i/%i has the published interval", (hits, total, oldHits, oldTotal, low, high) => {
  const interval = newcombe({ hits: oldHits, total: oldTotal }, { hits, total });
  expect(interval.low).toBeCloseTo(low, 4);
  expect(interval.high).toBeCloseTo(high, 4);
});

test("no trials give no interval", () => {
  expect(wilson({ hits: 0, total: 0 })).toBeNull();
  expect(newcombe({ hits: 0, total: 0 }, { hits: 1, total: 2 })).toBeNull();
});

test("an interval holds its estimate, stays a share, and widens with confidence", async () => {
  const property = fc.property(fc.nat(500), fc.nat(500), (hits, misses) => {
    fc.pre(hits + misses > 0);
    const narrow = wilson({ hits, total: hits + misses }, 0.9);
    const wide = wilson({ hits, total: hits + misses }, 0.98);
    const ends = [0, wide.low, narrow.low, narrow.estimate, narrow.high, wide.high, 1];
    expect(ends).toEqual(ends.toSorted((a, b) => a - b));
  });
  await fc.assert(property, { seed: 1 });
});
