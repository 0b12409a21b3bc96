import { expect, test } from "vitest";
import { dailyRateOf } from "./daily-rate";

test("a count over 14 days is a rate a day, to a tenth", () => {
  expect([0, 1, 14, 43].map(dailyRateOf)).toEqual([0, 0.1, 1, 3.1]);
});
