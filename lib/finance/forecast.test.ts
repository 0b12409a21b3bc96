import { expect, test } from "vitest";
import { logNormal, seededRandom } from "@/lib/stats/random";
import { addDays } from "@/lib/time/zone";
import { forecastRest } from "./forecast";

test("the range holds about four in five months of steady, uneven spend", () => {
  const random = seededRandom(1);
  const days = Array.from({ length: 49 }, (_, index) => addDays("2026-08-13", index));
  const today = "2026-09-10";
  const trials = Array.from({ length: 300 }, () => {
    const spend = days.map((day) => {
      const usual = new Date(day).getUTCDay() % 6 === 0 ? 10 : 100;
      return [day, usual * logNormal(random, 0.6)];
    });
    const known = new Map(spend.filter(([day]) => day < today));
    const rest = spend.reduce((sum, [day, usd]) => sum + (day < today ? 0 : usd), 0);
    const { low, high } = forecastRest(known, { since: days[0], today });
    return low <= rest && rest <= high;
  });
  const held = trials.filter(Boolean).length / trials.length;
  expect(held).toBeGreaterThan(0.72);
  expect(held).toBeLessThan(0.88);
});

test("what was spent today is not forecast again", () => {
  const days = Array.from({ length: 28 }, (_, index) => addDays("2026-09-02", index));
  const history = days.map((day) => [day, 10]);
  const restAfter = (usd) =>
    forecastRest(new Map([...history, ["2026-09-30", usd]]), {
      since: days[0],
      today: "2026-09-30",
    });
  expect([0, 4, 50].map((usd) => restAfter(usd).expected)).toEqual([10, 6, 0]);
});
