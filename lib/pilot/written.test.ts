import { expect, test } from "vitest";
import { settingsSchema } from "@/lib/settings/schema";
import { newTerms } from "./written";

const PLAIN = {
  name: "fees",
  repo: "example/service",
  baseline: { from: "2026-03-02", to: "2026-03-29" },
  trial: { from: "2026-03-30", to: "2026-04-26" },
};
const read = (written) =>
  newTerms(
    settingsSchema.parse({ cost: { hourlyRate: 90, authorMinutes: { "no-signal": 60 } } }),
    written,
  );

test("terms may be spelled as people type them", () => {
  const typed = {
    Name: " fees ",
    Repo: "Example/Service",
    Baseline: { From: "2 March 2026", To: "29/03/2026" },
    trial: { from: "2026/3/30", to: "2026-04-26T00:00:00+02:00" },
    limits: { max_lines: "400" },
  };
  expect(read(typed)).toEqual(read(PLAIN));
});

test("an empty rate is that of the settings, and empty author minutes are none", () => {
  expect(read(PLAIN).cost.authorMinutes).toEqual({ "no-signal": 60 });
  const { cost } = read({ ...PLAIN, cost: { hourlyRate: null, authorMinutes: null } });
  expect([cost.hourlyRate, cost.authorMinutes]).toEqual([90, {}]);
});

test.each([
  [{ trial: { from: "2026-03-29", to: "2026-04-26" } }, /overlaps the baseline/],
  [{ trial: { from: "2026-01-05", to: "2026-02-01" } }, /periods are reversed/],
  [{ trial: { from: "2026-04-26", to: "2026-03-30" } }, /ends before it starts/],
  [{ trial: { from: "2026-03-30", to: "2036-04-26" } }, /at most 366 days/],
  [{ trial: { from: "04/05/2026", to: "2026-06-30" } }, /could be 2026-05-04 or 2026-04-05/],
  [
    { trial: { from: "2026-02-30", to: "2026-06-30" } },
    /^trial.from: Use a day such as 2026-06-10$/,
  ],
  [{ baseline: null }, /type baselineFigures/],
  [{ baselineFigures: { cycleHours: 9 } }, /not both/],
  [{ baseline: null, baselineFigures: { failureRate: 15 } }, /0.15 for 15%/],
  [{ critera: { horizonDays: 3 } }, /critera/],
])("%j is refused", (fields, message) => {
  expect(() => read({ ...PLAIN, ...fields })).toThrow(message);
});
