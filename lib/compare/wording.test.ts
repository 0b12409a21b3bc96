import { expect, it } from "vitest";
import { comparisonLead } from "./wording";

it("words an interval as it words the estimate", () => {
  const difference = { estimate: -0.2, low: -0.45, high: 0.1 };
  const arms = [{ arm: "old" }, { arm: "new", difference }];
  const comparison = {
    per: "run",
    arms: arms.map(({ arm }) => ({ name: arm, runs: 5 })),
    groups: [{ rows: [{ key: "inputEquivalents", arms }] }],
  };
  expect(comparisonLead(comparison)).toBe(
    "“new” used 20.0% fewer input-equivalents per run than “old”, which may be chance (95% interval 45.0% fewer to 10.0% more).",
  );
});
