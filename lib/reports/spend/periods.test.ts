import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/time/zone";
import { periodsOf } from "./periods";

test("periods cover the range with no gap or overlap, and stay few", async () => {
  const property = fc.property(fc.nat(400), fc.nat(1500), (offset, length) => {
    const since = addDays("2026-01-01", offset);
    const until = addDays(since, length);
    const { periods } = periodsOf({}, since, until);
    const starts = periods.map((period) => period.since);
    const nextStarts = periods.map((period) => addDays(period.until, 1));
    expect([...starts, addDays(until, 1)]).toEqual([since, ...nextStarts]);
    expect(periods.length).toBeLessThanOrEqual(92);
  });
  await fc.assert(property, { seed: 1 });
});

test("a week is named by its Monday, and clipped to the range", () => {
  const range = { since: "2026-03-04", until: "2026-07-01" };
  const { period, periods } = periodsOf(range, "2026-04-01", "2026-04-01");
  expect(period).toBe("week");
  expect(periods[0]).toEqual({ key: "2026-03-02", since: "2026-03-04", until: "2026-03-08" });
  expect(periods.at(-1)).toEqual({ key: "2026-06-29", since: "2026-06-29", until: "2026-07-01" });
});

test("a range of centuries is drawn only near the calls", () => {
  const range = { since: "0001-01-01", until: "9999-12-31" };
  expect(periodsOf(range, "2026-06-10", "2026-06-10").periods).toHaveLength(25);
});
