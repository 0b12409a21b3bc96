import * as fc from "fast-check";
import { expect, test } from "vitest";
import { aChange, aReview, hour } from "@/lib/changes/testing";
import { settingsSchema } from "@/lib/settings/schema";
import { endOfDay, HOUR } from "@/lib/time/zone";
import { flowOf } from "./flow";
import { flowCaveats } from "./sentences";
import { gateStateOf } from "./state";
import { aSubject } from "./testing";

const settings = settingsSchema.parse({});
const flowAt = (hours, changes, view = {}) =>
  flowOf(aSubject(changes, hour(hours)), view, settings);

const later = fc.option(fc.nat(900), { nil: undefined });
const anyChange = fc
  .record({
    created: fc.nat(900),
    ready: later,
    reviews: fc.array(
      fc.tuple(fc.constantFrom("approved", "commented", "changes-requested"), fc.nat(300)),
      { maxLength: 3 },
    ),
    pushed: later,
    ended: later,
    merges: fc.boolean(),
  })
  .map(({ created, ready, reviews, pushed, ended, merges }) => {
    const after = (hours) => (hours === undefined ? undefined : hour(created + hours));
    return aChange({
      createdAt: hour(created),
      readyAt: after(ready),
      reviews: reviews.map(([state, hours]) =>
        aReview(`reviewer-${hours % 2}`, state, created + hours),
      ),
      commits: [{ id: "a", at: after(pushed) }],
      closedAt: after(ended),
      mergedAt: merges ? after(ended) : undefined,
    });
  });
const forAnyHistory = (check) =>
  fc.assert(fc.property(fc.array(anyChange, { minLength: 1, maxLength: 40, size: "max" }), check), {
    seed: 1,
    numRuns: 30,
  });

test("no line of the diagram falls or crosses another, and it ends at the counts", async () => {
  await forAnyHistory((changes) => {
    const { diagram, counts } = flowAt(1500, changes);
    const stages = ["created", "started", "reviewed", "approved", "departed", "merged"] as const;
    const lines = diagram.map((day) => stages.map((stage) => day[stage]));
    const isOrdered = lines.every((day, index) =>
      day.every(
        (count, stage) =>
          count >= (lines[index - 1]?.[stage] ?? 0) && count >= (day[stage + 1] ?? 0),
      ),
    );
    expect(isOrdered).toBe(true);
    const { created, merged, open } = counts;
    expect(diagram.at(-1)).toMatchObject({ created, merged, departed: created - open });
  });
});

test("each past day shows what the gate said when it knew nothing later", async () => {
  await forAnyHistory((changes) => {
    const { diagram } = flowAt(1500, changes);
    const past = diagram.slice(0, -1);
    const then = past.map(({ day }) => gateStateOf(aSubject(changes, endOfDay(day, "UTC") - 1)));
    expect(past.map(({ paused, alarm }) => [paused, alarm])).toEqual(
      then.map(({ decision, divergence }) => [decision === "pause", divergence.alarm]),
    );
  });
});

test("contained changes come first, the quickest review first, each with its process", () => {
  const sized = (additions, ...paths) =>
    aChange({ reviews: [], files: paths.map((path) => ({ path, additions })) });
  const { queue } = flowAt(5, [
    sized(5, "src/a/one.ts", "src/b/two.ts"),
    sized(900, "src/a/one.ts"),
    sized(200, "src/a/one.ts"),
    sized(20, "src/a/one.ts"),
    aChange({ reviews: [] }),
  ]);
  expect(
    queue.map(({ number, group, process, minutes }) => [number, group, process, minutes]),
  ).toEqual([
    [4, "next", "fast-path", 9],
    [3, "next", "full-review", 45],
    [2, "next", "second-reviewer", 90],
    [1, "block", "full-review", 7],
    [5, "block", "full-review", null],
  ]);
});

test("load is arrivals over the best 14 days, and waits are those of finished changes", () => {
  const merged = (day) =>
    aChange({
      createdAt: hour(day * 24),
      reviews: [aReview("reviewer-1", "approved", day * 24 + 2)],
      mergedAt: hour(day * 24 + 3),
    });
  const flow = flowAt(40 * 24, [0, 1, 2, 3, 30, 31, 32].map(merged));
  expect(flow.load).toMatchObject({ capacity: 4, rho: 0.75, waitFactor: 3, basis: "estimated" });
  expect(flow.usualWaits).toMatchObject({ changes: 7, p50: 2 * HOUR });
  expect(flow.unreviewed.share).toBe(0);
});

test("a flood of agent changes in an old repo alarms under the origin filter too", () => {
  const flood = Array.from({ length: 9 }, () =>
    aChange({ createdAt: hour(500), headBranch: "codex/fix" }),
  );
  const flow = flowAt(510, [aChange({ mergedAt: hour(1) }), ...flood], { origin: "agent" });
  expect(flow.counts.created).toBe(9);
  expect(flow.alarmSpans).toEqual([{ from: "2026-03-22", to: "2026-03-23" }]);
});

test("a queue that creeps up is widening, which pauses nothing", () => {
  const approved = (day) =>
    aChange({ createdAt: hour(day * 24), reviews: [aReview("reviewer-1", "approved", day * 24)] });
  const flow = flowAt(22 * 24, [0, 5, 12, 19].map(approved));
  expect(flow).toMatchObject({ divergence: { widening: true }, gate: { decision: "go" } });
});

test("what the data cannot tell is unknown, with the reason", () => {
  const flow = flowAt(9, [aChange({ mergedAt: hour(1) }), aChange()]);
  expect(flow.load).toMatchObject({ rho: null, whyUnknown: "Under 14 days of history." });
  expect([flow.unreviewed.share, flow.usualWaits.p50]).toEqual([null, null]);
  expect(flowCaveats(flow).join()).toContain("lists no reviews for 1 queued change");
});
