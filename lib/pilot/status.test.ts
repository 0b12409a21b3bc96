import { expect, test } from "vitest";
import type { Change } from "@/lib/changes/change";
import { aChange, aReview, hour } from "@/lib/changes/testing";
import { aSubject } from "@/lib/flow/testing";
import { HOUR } from "@/lib/time/zone";
import { caveatsOf } from "./caveats";
import { statusOf } from "./status";
import { pilotTerms } from "./terms";

interface Work {
  hours?: number;
  minutes?: number;
  lines?: number;
  days?: number;
  alter?(change: Change, index: number): Partial<Change>;
}

/** Two changes a day, which vary in the same way in both periods. */
function period(
  firstDay: number,
  { hours = 30, minutes = 60, lines = 100, days = 28, alter }: Work,
) {
  return Array.from({ length: days * 2 }, (_, index) => {
    const start = (firstDay + Math.floor(index / 2)) * 24 + 9;
    const luck = 0.5 + (index % 11) / 10;
    const change = aChange({
      createdAt: hour(start),
      mergedAt: hour(start + hours * luck),
      reviews: [aReview("reviewer-1", "approved", start + (hours * luck) / 2)],
      files: [{ path: "src/fees/fee.ts", additions: lines }],
      reviewMinutes: minutes * luck,
    });
    return { ...change, ...alter?.(change, index) };
  });
}

function statusWith(
  trial: Work,
  { baseline = {} as Work, terms = {}, at = "2026-05-11", extra = [] as Change[] } = {},
) {
  const agreed = pilotTerms.parse({
    name: "fees",
    repo: "example/service",
    timeZone: "UTC",
    baseline: { from: "2026-03-02", to: "2026-03-29" },
    trial: { from: "2026-03-30", to: "2026-04-26" },
    ...terms,
  });
  const subject = aSubject(
    [...period(0, baseline), ...period(28, trial), ...extra],
    Date.parse(at),
  );
  return statusOf([{ terms: agreed, at: hour(0), author: null, reason: null }], subject);
}

const BETTER = { hours: 10, minutes: 20 };
const failing = ({ criteria }) =>
  Object.fromEntries(
    criteria.filter(({ outcome }) => outcome !== "met").map(({ name, outcome }) => [name, outcome]),
  );
const criterion = (status, name) => status.criteria.find((each) => each.name === name);

test("a real gain expands, on the decision date and not before", () => {
  const status = statusWith(BETTER);
  expect(status).toMatchObject({ verdict: "expand", decisionDay: "2026-05-11" });
  expect(criterion(status, "cycleTime").interval.estimate).toBeCloseTo(1 / 3);
  expect(status.sensitivity.map(({ survives }) => survives)).toEqual(Array(11).fill(true));
  expect(statusWith(BETTER, { at: "2026-05-10T23:59:59Z" }).verdict).toBe("collecting");
});

test("a slow baseline lengthens the horizon, and so the wait", () => {
  const status = statusWith(BETTER, { baseline: { hours: 20 * 24 }, at: "2026-06-30" });
  expect(status).toMatchObject({ horizonDays: 20, decisionDay: "2026-05-17" });
});

test("no change is inconclusive, and a small gain says how many changes would settle it", () => {
  expect(failing(statusWith({}))).toEqual({
    cycleTime: "unmet",
    cost: "unmet",
    directCost: "unmet",
  });
  const noisy = (change, index) => ({ reviewMinutes: change.reviewMinutes * (index % 9 ? 1 : 12) });
  const status = statusWith(
    { ...BETTER, minutes: 54, alter: noisy },
    { baseline: { alter: noisy } },
  );
  expect(status.verdict).toBe("inconclusive");
  expect(status.moreChanges?.trial).toBeGreaterThan(56);
  expect(status.reasons[0]).toMatch(
    /^Cost per accepted change fell .* but that could be chance\.$/,
  );
});

test("under 20 changes or 10 days, even plain harm gives no verdict", () => {
  const status = statusWith({ hours: 150, days: 9 });
  expect(status).toMatchObject({ verdict: "inconclusive", isJudged: false });
  expect(status.reasons[0]).toBe("The trial has 18 changes on 9 days; a verdict needs 20 on 10.");
  expect(statusWith({ hours: 150, days: 10 }).verdict).toBe("stop");
});

test("changes that never merge take the horizon, so quick survivors cannot flatter a trial", () => {
  const status = statusWith({ hours: 1, alter: () => ({ mergedAt: undefined, reviews: [] }) });
  expect(criterion(status, "cycleTime").trial).toBeCloseTo(168 * HOUR, -1);
  expect(status.verdict).toBe("stop");
  expect(failing(status)).toMatchObject({ cycleTime: "harm", cost: "unknown" });
});

test.each([
  ["thinner slices", { lines: 10 }, "inconclusive", { costPerLine: "unmet" }],
  [
    "skipped reviews",
    { alter: (_, index) => (index % 10 ? {} : { reviews: [] }) },
    "inconclusive",
    { unreviewed: "unmet" },
  ],
  [
    "reverts",
    { alter: ({ mergedAt }, index) => (index % 4 ? {} : { revertedAt: mergedAt + 1 }) },
    "stop",
    { failureRate: "harm" },
  ],
  [
    "unknown sizes",
    { alter: () => ({ files: undefined }) },
    "inconclusive",
    { costPerLine: "unknown" },
  ],
])("a gain with %s does not expand", (_, work, verdict, outcomes) => {
  const status = statusWith({ ...BETTER, ...work }, { terms: { cost: { incidentLoss: 0 } } });
  expect([status.verdict, failing(status)]).toEqual([verdict, outcomes]);
});

test("a baseline with no sizes is not taken for a cheap one", () => {
  const unlogged = { reviewMinutes: undefined };
  const baseline = { alter: () => ({ ...unlogged, files: undefined }) };
  const status = statusWith(
    { lines: 900, alter: () => unlogged },
    { baseline, terms: { cost: { incidentLoss: 0 } } },
  );
  expect(status.verdict).toBe("inconclusive");
  expect(status.reasons).toContain(
    "Cost per accepted change is unknown: the baseline lacks the review effort of 56 of 56 changes.",
  );
});

test("a gain that rests on the cost of delay alone does not expand", () => {
  expect(failing(statusWith({ hours: 3 }))).toEqual({ directCost: "unmet" });
});

test("one rework round against none is no proof of harm, but many are", () => {
  const reworked = (every) => ({
    ...BETTER,
    alter: ({ reviews: [approval] }, index) =>
      index % every
        ? {}
        : { reworkMinutes: 0, reviews: [{ ...approval, state: "changes-requested" }, approval] },
  });
  expect(statusWith(reworked(100)).verdict).toBe("expand");
  const status = statusWith(reworked(4));
  expect(failing(status)).toEqual({ rework: "harm" });
  expect(JSON.parse(JSON.stringify(status.criteria))).toEqual(status.criteria);
});

test("the alarm at the trial's end stops a pilot whose figures are good", () => {
  const late = period(55, { days: 1, hours: 32, minutes: 5 });
  const status = statusWith(BETTER, { extra: Array(15).fill(late).flat() });
  expect([status.verdict, failing(status)]).toEqual(["stop", {}]);
});

test("automation and other services' changes are left out", () => {
  const quick = (fields) => period(28, { hours: 0.1, minutes: 1, alter: () => fields });
  const extra = [
    ...quick({ author: { login: "renovate[bot]" } }),
    ...quick({ files: [{ path: "src/other/code.ts" }] }),
    ...quick({ files: undefined }),
  ];
  const status = statusWith({}, { extra, terms: { paths: ["src/fees"] } });
  expect(status).toMatchObject({ verdict: "inconclusive", trial: { changes: 56 }, unplaced: 56 });
});

test("author minutes count only when every change has them", () => {
  const byAgent = { minutes: 72, alter: () => ({ headBranch: "codex/fix" }) };
  const withMinutes = (authorMinutes) =>
    statusWith(byAgent, { terms: { cost: { authorMinutes } } });
  const oneSided = withMinutes({ "no-signal": 240 });
  // The trial's reviews take 12 minutes longer, times a mean luck of 55.5 / 56.
  expect(oneSided.breakEvenMinutes).toBeCloseTo((12 * 55.5) / 56);
  expect(caveatsOf(oneSided).join()).toContain("agents must save 12 minutes");
  const both = withMinutes({ "no-signal": 240, "agent-authored": 30 });
  expect([both.breakEvenMinutes, criterion(both, "cost").outcome]).toEqual([null, "met"]);
});

test("a verdict that hangs on an assumption says so", () => {
  const status = statusWith({ hours: 1, minutes: 55 }, { terms: { cost: { delayPerDay: 8 } } });
  expect(status.verdict).toBe("expand");
  expect(caveatsOf(status)[0]).toMatch(/changes if .*cost of a day's delay/);
});

test("weeks count their breaches, and only those that have begun are listed", () => {
  const alter = (_, index) =>
    index < 3 ? { files: [{ path: "src/ledger/a.ts", additions: 500 }] } : {};
  const terms = { frozenPaths: ["src/ledger"], limits: { wipPerReviewer: 1 } };
  const { weeks, breaches } = statusWith({ hours: 80, alter }, { terms, at: "2026-04-08" });
  expect(weeks.map(({ changes }) => changes)).toEqual([14, 14, 14, 14, 14, 4]);
  expect(weeks[4]).toMatchObject({
    isSettled: false,
    breaches: { tooLong: 3, frozen: 3, daysOverWip: 7 },
  });
  expect(breaches.changes).toHaveLength(3);
});

test("a typed baseline gives a comparison, and never expand or stop", () => {
  const status = statusWith(BETTER, {
    terms: { baseline: undefined, baselineFigures: { cycleHours: 90 } },
  });
  expect(status).toMatchObject({ verdict: "inconclusive", comparisonOnly: true, criteria: [] });
  expect(status.baseline.figures).toMatchObject({ medianCycleTime: 90 * HOUR, pickup: null });
});
