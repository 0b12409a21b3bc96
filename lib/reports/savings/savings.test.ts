import { expect, it } from "vitest";
import type * as z from "zod";
import { DEFAULT_START } from "@/demo/agent/agent";
import { controllerRun, SAMPLE_TASK } from "@/demo/agent/runs";
import { ClaudeSession, type SessionOptions } from "@/demo/claude-code/session";
import { importSessions } from "@/demo/test-runs";
import { sampleEntries, sessionFile } from "@/ingest/sources/pi/testing";
import { updateLedger } from "@/ingest/update-ledger";
import importTags from "@/lib/actions/savings/import-tags";
import removeTags from "@/lib/actions/savings/remove-tags";
import tag from "@/lib/actions/savings/tag";
import { comparisonLead } from "@/lib/compare/wording";
import { shortThreadId } from "@/lib/runs/names";
import { type Context, readContext } from "@/lib/store/context";
import { deleteSessions } from "@/lib/store/delete-sessions";
import { readLeverSums } from "@/lib/store/savings/lever-sums";
import { sumLevers } from "@/lib/store/savings/sum-levers";
import { writeUserSettings } from "@/lib/store/settings";
import { markStale } from "@/lib/store/stale";
import type { Store } from "@/lib/store/store";
import { describeStores } from "@/lib/store/testing";
import { studyPage } from "@/lib/study/page";
import { DAY, MINUTE } from "@/lib/time/zone";
import runReport from "../runs/run";
import report from "../spend/report";
import compare from "./compare";
import findings from "./findings";
import levers from "./levers";
import study from "./study";
import tags from "./tags";
import whatif from "./whatif";

function controller(day: number, options: SessionOptions = {}, style = {}) {
  const session = new ClaudeSession({ seed: day + 1, at: DEFAULT_START + day * DAY, ...options });
  controllerRun(session.main, SAMPLE_TASK, { rounds: [1, 3], ...style });
  return session;
}

async function askerOf(store: Store, sessions: ClaudeSession[]) {
  await importSessions(store, sessions);
  const context = await readContext(store);
  context.settings.timeZone = "UTC";
  return <Input extends z.ZodType, Result>(
    what: { input: Input; run(context: Context, input: z.output<Input>): Promise<Result> },
    given: z.input<Input>,
  ) => what.run(context, what.input.parse(given));
}

describeStores("savings", (open) => {
  it("ranks levers from stored sums as from a replay, while runs come, change and go", async () => {
    const store = await open();
    await store.write(({ sql }) => writeUserSettings(sql, { timeZone: "UTC" }));
    const overMidnight = { at: Date.UTC(2026, 5, 12) - 5 * MINUTE, folder: "/code/shop" };
    const ask = await askerOf(store, [
      controller(0),
      controller(1, overMidnight, { reviewerModel: "claude-haiku-4-5" }),
      controller(3, { model: "house-model" }),
    ]);
    const filters = [
      {},
      { since: "2026-06-12" },
      { since: "2026-06-12", tz: "Asia/Tokyo" },
      { role: "controller" },
      { model: "claude-haiku-4-5" },
      { project: "shop", until: "2026-06-11" },
    ] as const;
    async function expectReplayedSavings() {
      for (const filter of filters) {
        const ranking = await ask(levers, filter);
        for (const ranked of [...ranking.levers, ...ranking.rollovers.slice(0, 2)]) {
          const replay = await ask(whatif, { ...filter, lever: ranked.lever });
          const name = `${ranked.lever} ${JSON.stringify(filter)}`;
          expect(ranked.savedUsd, name).toBeCloseTo(replay.savedUsd, 6);
          expect(ranked.savedInputEquivalents, name).toBeCloseTo(replay.savedInputEquivalents, -1);
          expect(ranked.resets, name).toBe(replay.resets);
        }
      }
    }
    const storedSums = () => readLeverSums(store.sql, { zone: "UTC" }, []);

    await sumLevers(store);
    expect((await storedSums())?.get("model:implementer=claude-haiku-4-5")?.usd).toBeGreaterThan(0);
    await expectReplayedSavings();
    await importSessions(store, [controller(4, { model: "claude-sonnet-4-6" })]);
    await expectReplayedSavings();
    await sumLevers(store);
    await store.write((transaction) => deleteSessions(transaction, { project: "shop" }));
    await expectReplayedSavings();
    await store.write(({ sql }) => markStale(sql, "all"));
    await updateLedger(store);
    expect(await storedSums()).toEqual(new Map());
  }, 60_000);

  it("replays exactly the spend that a report sums, under each filter", async () => {
    const overMidnight = controller(
      1,
      { at: Date.UTC(2026, 5, 12) - 5 * MINUTE, folder: "/code/shop" },
      { reviewerModel: "claude-haiku-4-5" },
    );
    const ask = await askerOf(await open(), [
      controller(0),
      overMidnight,
      controller(3, { model: "house-model" }),
    ]);
    const filters = [
      {},
      { since: "2026-06-12" },
      { day: "2026-06-11", tz: "Asia/Tokyo" },
      { role: "reviewer" },
      { model: "claude-haiku-4-5" },
      { project: "shop", until: "2026-06-11" },
      { run: overMidnight.id },
    ] as const;
    for (const filter of filters) {
      const { total } = await ask(report, filter);
      const replay = await ask(whatif, filter);
      expect(replay.calls, JSON.stringify(filter)).toBe(total.calls);
      expect(replay.projectedUsd).toBeCloseTo(total.usd, 8);
      expect(replay.projectedInputEquivalents).toBeCloseTo(total.inputEquivalents, 4);
    }
    expect((await ask(whatif, {})).unpricedModels).toEqual(["house-model"]);
    await expect(ask(whatif, { component: "brief" })).rejects.toThrow("whole calls");
    await expect(ask(whatif, { lever: "model:reviewer=sonet" })).rejects.toThrow(
      /claude-sonnet-4-6/,
    );
  });

  it("counts a compaction's own call as overhead, as a report does", async () => {
    const store = await open();
    const ask = await askerOf(store, []);
    await importSessions(store, [{ files: () => [sessionFile("a", sampleEntries())] }]);
    for (const role of ["solo", "overhead"] as const) {
      const { total } = await ask(report, { role });
      expect(total.usd).toBeGreaterThan(0);
      expect((await ask(whatif, { role })).actualUsd).toBeCloseTo(total.usd, 8);
      const moved = await ask(whatif, { lever: `model:${role}=claude-haiku-4-5` });
      const changed = moved.roles.filter(({ savedUsd }) => savedUsd !== 0);
      expect(changed).toMatchObject([{ role, actualUsd: expect.closeTo(total.usd, 8) }]);
    }
  });

  it("lists findings largest first, replaces them as a run grows, and never calls unpriced free", async () => {
    const store = await open();
    const growing = controller(0);
    const ask = await askerOf(store, [growing, controller(1, { model: "house-model" })]);
    const loops = async () => (await ask(findings, { kind: "review-loop" })).findings;
    expect(await loops()).toMatchObject([{ run: growing.id, count: 1 }, { usd: null }]);
    controllerRun(growing.main, SAMPLE_TASK, { rounds: [3] });
    await importSessions(store, [growing]);
    expect(await loops()).toMatchObject([{ run: growing.id, count: 2 }, { usd: null }]);
    const amounts = (await ask(findings, {})).findings.map(({ usd }) => usd ?? 0);
    expect(amounts).toEqual(amounts.toSorted((a, b) => b - a));
    expect((await ask(findings, { since: "2026-06-12" })).findings).toEqual([]);
  });

  it("studies controllers, and keeps a title as text in the export", async () => {
    const title = '<img src=x onerror="alert(1)">';
    const compacting = controller(1);
    compacting.main.compact(false);
    compacting.main.call({ text: 10 });
    const ask = await askerOf(await open(), [controller(0, { title }), compacting]);
    const result = await ask(study, {});
    // Each run: an explorer, two implementers, four reviewers and two remediators.
    expect(result).toMatchObject({
      controllers: 2,
      neverCompactedShare: 0.5,
      dispatchesPerRun: 9,
      reviewersPerImplementer: 2,
      demandingReviewShare: 0.5,
      roundsPerIncrement: 2,
    });
    const page = studyPage(result);
    expect(page).toContain("&lt;img src=x");
    expect(page).not.toMatch(/<img|<script|https?:/);
  });

  it("tags by id, by filter and from a file, and keeps what a later tag leaves out", async () => {
    const [first, second, third] = [controller(0), controller(1), controller(2)];
    const ask = await askerOf(await open(), [first, second, third]);
    await ask(tag, { arm: "Usual", until: "2026-06-11", task: "fees" });
    await ask(tag, {
      arm: "usual",
      run: first.id.slice(0, 8),
      outcome: "pass",
      score: "quality=4",
    });
    const file = Buffer.from(
      `run,arm\n${second.id},lean\nnowhere,lean\n${second.id},usual\n`,
    ).toString("base64");
    expect(await ask(importTags, { file })).toMatchObject({
      tagged: 1,
      moved: 1,
      skipped: [{ line: 3 }, { line: 4 }],
    });
    expect((await ask(tags, { arm: "USUAL" })).tags).toMatchObject([
      { arm: "Usual", task: "fees", passed: true, scores: { quality: 4 } },
    ]);
    await expect(ask(tag, { arm: "lean" })).rejects.toThrow("Say what to tag");
    await expect(ask(tag, { arm: "lean", run: third.id, calls: "1-999" })).rejects.toThrow(
      "no call 999",
    );
    await expect(ask(compare, { arm: ["usual", "leen"] })).rejects.toThrow(/The arms are: .*lean/);
    expect((await ask(compare, {})).warnings.map(({ kind }) => kind)).toEqual([
      "one-run",
      "one-run",
    ]);
    expect(await ask(removeTags, { arm: "lean" })).toEqual({ removed: 1 });
    expect(comparisonLead(await ask(compare, {}))).toContain("only arm");
  });

  it("takes the start of a run's id, and a worker's as a run lists it, wherever it takes an id", async () => {
    const session = controller(0);
    const ask = await askerOf(await open(), [session, controller(1)]);
    const run = session.id.slice(0, 8);
    for (const asked of [report, whatif, findings, levers]) {
      expect(await ask(asked, { run })).toEqual(await ask(asked, { run: session.id }));
    }
    expect((await ask(report, { run })).total.calls).toBeGreaterThan(0);
    expect((await ask(report, { run: ["", "nowhere"] })).total.calls).toBe(0);

    const worker = (await ask(runReport, { run })).threads.find(({ id }) => id?.includes("/"))?.id;
    const thread = shortThreadId(worker ?? "");
    await ask(tag, { arm: "a", run, thread });
    await ask(tag, { arm: "a", run });
    expect((await ask(tags, { run })).tags.map((each) => each.thread)).toEqual(["", worker]);
    expect(await ask(removeTags, { run, thread })).toEqual({ removed: 1 });
    expect(await ask(removeTags, { run })).toEqual({ removed: 1 });
  });

  it("splits a run into phases that add up, each worker going with its dispatch", async () => {
    const session = controller(0);
    const ask = await askerOf(await open(), [session]);
    const { window, actualUsd } = await ask(whatif, {});
    await ask(tag, { arm: "a", run: session.id, calls: "1-4", phase: "plan" });
    await ask(tag, { arm: "a", run: session.id, calls: `5-${window?.calls}`, phase: "build" });
    const { groups, arms } = await ask(compare, {});
    expect(arms[0]?.curves[0]?.points.at(-1)?.usd).toBeCloseTo(actualUsd, 8);
    const [all, build = 0, plan = 0] = groups.map(
      ({ rows }) => rows.find(({ key }) => key === "usd")?.arms[0]?.value ?? 0,
    );
    expect(groups.map(({ phase }) => phase)).toEqual([null, "build", "plan"]);
    expect(all).toBeCloseTo(actualUsd, 8);
    expect(build + plan).toBeCloseTo(actualUsd, 8);
  });

  it("tells a projected saving that came from one that did not, and names the confounds", async () => {
    const [lever, cheap] = [
      "model:reviewer=claude-haiku-4-5",
      { reviewerModel: "claude-haiku-4-5" },
    ];
    const days = [0, 1, 2, 3, 4];
    const later = (from: number, style: object) =>
      days.map((day) => controller(from + day, { version: "2.1.171" }, style));
    const ask = await askerOf(await open(), [
      ...later(-5, {}),
      ...days.map((day) => controller(day)),
      ...later(5, cheap),
    ]);
    const adopted = await ask(compare, { since: "2026-06-10", split: "2026-06-15", lever });
    expect(adopted.arms).toMatchObject([
      { name: "before", runs: 5 },
      { name: "after", runs: 5 },
    ]);
    expect(adopted.leverChecks).toMatchObject([{ verdict: "came" }]);
    expect(adopted.warnings.map(({ kind }) => kind)).toEqual(["model", "version", "blocks"]);
    const unchanged = await ask(compare, { until: "2026-06-14", split: "2026-06-10", lever });
    expect(unchanged.leverChecks).toMatchObject([{ verdict: "did-not-come" }]);
    expect(comparisonLead(await ask(compare, { split: "2027-01-01" }))).toContain(
      "No runs match in “after”",
    );
  });
});
