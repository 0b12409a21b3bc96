import { expect, test } from "vitest";
import { aChange, aReview, hour } from "@/lib/changes/testing";
import { HOUR } from "@/lib/time/zone";
import { waitBetween } from "./calendar";
import { gateStateOf } from "./state";
import { aSubject } from "./testing";

const waiting = (hours, fields = {}) => aChange({ createdAt: hour(hours), reviews: [], ...fields });
const done = (hours, reviewer = "reviewer-1") =>
  waiting(hours, {
    reviews: [aReview(reviewer, "approved", hours + 1)],
    mergedAt: hour(hours + 2),
  });
const times = (count, change) => Array.from({ length: count }, () => change);
const gateAt = (hours, changes, flow = {}) => gateStateOf(aSubject(changes, hour(hours), flow));

test("the queue may reach the reviewers' combined limit, and not pass it", () => {
  const reviewed = [done(0), done(0, "reviewer-2"), done(0, "coderabbitai")];
  expect(gateAt(9, [...reviewed, ...times(4, waiting(5))]).decision).toBe("go");
  expect(gateAt(9, [...reviewed, ...times(7, waiting(5))])).toMatchObject({
    decision: "pause",
    breaches: ["wip"],
    mustClear: ["Approve or close 3 queued changes."],
  });
});

test("overdue changes pause it once they outnumber the reviewers, or at once if it is strict", () => {
  const changes = [done(0), waiting(1), waiting(10)];
  expect(gateAt(50, changes).decision).toBe("go");
  expect(gateAt(50, changes, { overduePerReviewer: 0 }).breaches).toEqual(["overdue"]);
  expect(gateAt(59, changes).breaches).toEqual(["overdue"]);
});

test("a weekend adds no age, in the team's own zone and across a clock change", () => {
  const friday = 4 * 24 + 12;
  expect(gateAt(friday + 72, [waiting(friday)]).decision).toBe("go");
  expect(gateAt(friday + 72, [waiting(friday)], { countWeekends: true }).decision).toBe("pause");
  const [from, to] = ["2026-03-06T23:00:00-05:00", "2026-03-09T01:00:00-04:00"].map(Date.parse);
  expect(waitBetween(from, to, { zone: "America/New_York", countWeekends: false })).toBe(2 * HOUR);
});

test("a change with its author has no age until the next push", () => {
  const change = waiting(0, {
    reviews: [aReview("reviewer-1", "changes-requested", 1)],
    commits: [{ id: "a", at: hour(60) }],
  });
  expect(gateAt(59, [change])).toMatchObject({ queued: 1, overdue: 0 });
  expect(gateAt(107, [change]).overdue).toBe(0);
  expect(gateAt(109, [change]).overdue).toBe(1);
});

test.each([
  ["automation", waiting(0, { author: { login: "dependabot[bot]" } }), 100],
  ["a change on hold", waiting(0, { labels: ["Status: On-Hold"] }), 100],
  ["a draft", waiting(0, { isDraft: true }), 100],
  ["an approved change", waiting(0, { reviews: [aReview("reviewer-1", "approved", 1)] }), 100],
  ["an idle change", waiting(0), 31 * 24],
])("%s counts for nothing", (_, change, hours) => {
  expect(gateAt(hours, [change])).toMatchObject({ decision: "go", queued: 0 });
});

test("limits can count agent changes only", () => {
  const changes = [done(0), ...times(5, waiting(1)), waiting(1, { headBranch: "codex/fix" })];
  expect(gateAt(9, changes, { limitsApplyTo: "agent" })).toMatchObject({
    decision: "go",
    queued: 1,
  });
});

test("the alarm needs 14 days of history, and a gap that chance would not open", () => {
  const flood = (extra) => [done(0), ...times(8, done(330)), ...times(extra, waiting(335))];
  expect(gateAt(335, flood(30)).divergence).toMatchObject({
    alarm: false,
    disabled: expect.stringContaining("14 days"),
  });
  // 18 against 8 is a gap of 10, under 2√26. One more arrival makes it 11, over 2√27.
  expect(gateAt(340, flood(10)).divergence.alarm).toBe(false);
  const gate = gateAt(340, flood(11));
  expect(gate.divergence).toMatchObject({ alarm: true, arrivals: 19, departures: 8 });
  expect(gate.mustClear[0]).toBe("Merge or close 1 change.");
});

test("no data, a bare clone, an unfinished sync and old data give no green light", () => {
  const healthy = aSubject([done(0)], hour(100));
  expect(gateStateOf({ ...healthy, refreshedAt: hour(76) }).decision).toBe("go");
  for (const [subject, reason] of [
    [aSubject([done(5)], hour(1)), /No change of example\/service/],
    [aSubject([aChange({ fromCloneOnly: true, mergedAt: hour(1) })], hour(9)), /clone/],
    [{ ...healthy, refreshedAt: null }, /first sync/],
    [{ ...healthy, refreshedAt: hour(75) }, /25 h old/],
  ] as const) {
    expect(gateStateOf(subject)).toMatchObject({
      decision: "unknown",
      reasons: [expect.stringMatching(reason)],
    });
  }
});
