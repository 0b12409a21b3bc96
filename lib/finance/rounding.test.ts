import * as fc from "fast-check";
import { expect, test } from "vitest";
import { roundInTurn, toCoin } from "./rounding";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("rounded parts add up to the rounded total, and any run of them is within a coin", async () => {
  const amounts = fc.array(fc.integer({ min: -1e8, max: 1e8 }), { maxLength: 200, size: "max" });
  const holds = fc.property(amounts, fc.nat(200), fc.nat(200), (whole, from, to) => {
    const exact = whole.map((amount) => amount / 1e4);
    const rounded = exact.map(roundInTurn("USD"));
    expect(Math.round(sum(rounded) * 100) + 0).toBe(Math.floor(sum(whole) / 100 + 0.5));
    const error = sum(rounded.slice(from, to)) - sum(exact.slice(from, to));
    expect(Math.abs(error)).toBeLessThan(0.01);
  });
  await fc.assert(holds, { seed: 1, numRuns: 500 });
});

test("rounds to each currency's own coin", () => {
  expect(["USD", "JPY", "KWD"].map((currency) => toCoin(1.0055, currency))).toEqual([
    1.01, 1, 1.006,
  ]);
  expect(toCoin(1.005, "USD")).toBe(1.01);
});
