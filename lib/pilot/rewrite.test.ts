import { expect, test } from "vitest";
import { GATES, rewriteSentence, weighRewrite } from "./rewrite";

const CASE = {
  maintenanceNow: 300_000,
  maintenanceAfter: 200_000,
  transitionCost: 250_000,
  cutoverProbability: 0.1,
  cutoverLoss: 500_000,
  monthsToCutover: 0,
  years: 5,
  discountRate: 0.1,
  funded: [...GATES],
};

test("savings are an annuity, whose factor for five years at 10% is 3.7908", () => {
  const result = weighRewrite(CASE);
  expect(result.savings).toBeCloseTo(379_079, 0);
  expect(result).toMatchObject({ decision: "rewrite", cost: 300_000, paybackYear: 4 });
  expect(
    weighRewrite({ ...CASE, cutoverProbability: result.breakEvenProbability ?? 0 }).net,
  ).toBeCloseTo(0);
});

test("nothing is saved before the cutover", () => {
  const { years } = weighRewrite({ ...CASE, monthsToCutover: 18, discountRate: 0 });
  expect(years.map(({ discounted }) => discounted)).toEqual([0, 50_000, 100_000, 100_000, 100_000]);
});

test("one unfunded gate, or a mere tie, means modify", () => {
  expect(weighRewrite({ ...CASE, funded: GATES.slice(1) })).toMatchObject({
    decision: "modify",
    pays: true,
    unfunded: ["invariants"],
  });
  expect(weighRewrite({ ...CASE, years: 3, discountRate: 0 }).decision).toBe("modify");
});

test("dearer maintenance is not called a saving", () => {
  const result = weighRewrite({ ...CASE, maintenanceAfter: 310_000, discountRate: 0 });
  expect(rewriteSentence(result)).toMatch(
    /^A rewrite adds \$50,000.00 of maintenance over 5 years/,
  );
});
