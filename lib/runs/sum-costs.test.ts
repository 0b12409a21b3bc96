import { expect, test } from "vitest";
import { sumCosts } from "./sum-costs";

test("a sum of only unpriced costs is unknown", () => {
  const unpriced = { usd: null, inputEquivalents: 10 };
  expect(sumCosts([unpriced, unpriced], "usd")).toBeNull();
  expect(sumCosts([unpriced, unpriced], "inputEquivalents")).toBe(20);
  expect(sumCosts([unpriced, { usd: 2, inputEquivalents: 5 }], "usd")).toBe(2);
});
