import { expect, test } from "vitest";
import { parseOrRefuse } from "@/lib/errors/parse";
import { groupFinder } from "./groups";
import { financeSettings } from "./settings";

const PLAN = { name: "Max", source: "claude-code", monthlyPrice: 200, from: "2026-06-01" };
const parse = (settings) => parseOrRefuse(financeSettings, settings);
const both = (first, second) => ({
  plans: [
    { ...PLAN, ...first },
    { ...PLAN, name: "Team", ...second },
  ],
});

test.each([
  [{}, {}],
  [{ to: "2026-06-30" }, { from: "2026-06-30" }],
  [{ person: "a" }, {}],
  [{ person: "a" }, { person: "A" }],
  [{ projects: ["shop", "docs"] }, { projects: ["Shop"] }],
  [{ projects: ["shop"] }, {}],
])("plans %j and %j overlap, and are named", (first, second) => {
  expect(() => parse(both(first, second))).toThrow(/Max .* overlaps Team|Team .* overlaps Max/);
});

test.each([
  [{ to: "2026-06-30" }, { from: "2026-07-01" }],
  [{ person: "a" }, { person: "b" }],
  [{ projects: ["shop"] }, { projects: ["docs"] }],
  [{}, { source: "codex" }],
])("plans %j and %j do not overlap", (first, second) => {
  expect(parse(both(first, second)).plans).toHaveLength(2);
});

test("takes unambiguous spellings", () => {
  const plans = [{ ...PLAN, from: "2026/6/1", to: "30 June 2026", currency: "gbp" }];
  expect(parse({ plans, apiDiscount: { codex: "12.5 %" } })).toMatchObject({
    plans: [{ from: "2026-06-01", to: "2026-06-30", currency: "GBP" }],
    apiDiscount: { codex: 0.125 },
  });
});

test.each([
  [
    { plans: [{ ...PLAN, from: "01/06/2026" }] },
    "plans.0.from: 01/06/2026 could be 2026-06-01 or 2026-01-06",
  ],
  [{ plans: [{ ...PLAN, to: "2026-05-01" }] }, "It ends before it starts"],
  [{ plans: [{ ...PLAN, monthlyPrice: "£200" }] }, "Use a plain number"],
  [{ plans: [PLAN], currency: "GBP" }, "Is the price of Max in GBP or USD?"],
  [{ currency: "pounds" }, "Use a currency code"],
  [{ usdPer: { GBP: 0 } }, "usdPer.GBP"],
  [{ usdPer: { USD: 0.74 } }, "dollars per unit of the other currency"],
  [{ apiDiscount: { codex: 15 } }, "Use a fraction such as 0.15, or 15%"],
  [{ budgets: [{ amount: 5, group: "Acme" }] }, "no group has that name"],
])("refuses %j", (settings, message) => {
  expect(() => parse(settings)).toThrow(message);
});

test("a group's rule takes any project name literally, but for the star", () => {
  const projects = ["shop (old)", "!a", "c++", "[x]", "acme-*"];
  const groupOf = groupFinder([{ name: "Group", projects }]);
  const inside = ["Shop (old)", "!a", "c++", "[x]", "acme-", "acme-eu/api"];
  expect(inside.filter((project) => !groupOf(project))).toEqual([]);
  expect(["shop old", "b", "c", "x", "my-acme-", ""].filter(groupOf)).toEqual([]);
});

test("a number that is too low is not said to be badly written", () => {
  const { error } = financeSettings.safeParse({ usdPer: { GBP: 0 }, budgets: [{ amount: -1 }] });
  expect(error.issues.map(({ message }) => message)).toEqual(
    Array(2).fill("Use a number above zero"),
  );
});
