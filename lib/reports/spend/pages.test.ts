import { expect, test } from "vitest";
import { writeLogs } from "@/demo/agent/logs";
import { SAMPLE_TASK, soloRun } from "@/demo/agent/runs";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { ClaudeSession } from "@/demo/claude-code/session";
import { withScratch } from "@/ingest/files/scratch";
import { importLogs } from "@/ingest/import-logs";
import { UNITS } from "@/lib/format/units";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import matrix from "./matrix";
import report from "./report";
import summary from "./summary";
import timeline from "./timeline";

async function askerOf(store, files) {
  await withScratch((scratch) => importLogs(store, { paths: writeLogs(scratch(), files) }));
  const context = { ...(await readContext(store)), now: Date.parse("2026-07-01") };
  return (asked, input = {}) => asked.run(context, asked.input.parse({ tz: "UTC", ...input }));
}

function soloOn(day, options = {}) {
  const at = Date.parse(`${day}T09:00:00Z`);
  const session = new ClaudeSession({ at, seed: Math.floor(at / 86_400_000), ...options });
  soloRun(session.main, SAMPLE_TASK);
  return session;
}

function expectSum(pieces, total) {
  for (const unit of UNITS) {
    expect(pieces.reduce((sum, piece) => sum + (piece?.[unit] ?? 0), 0)).toBeCloseTo(
      total[unit],
      4,
    );
  }
}

describeStores("the reports behind Overview and Spend", (open) => {
  test("under a filter that cuts calls, the count of calls and the gaps say that they are whole", async () => {
    const ask = await askerOf(await open(), soloOn("2026-06-10").files());
    const tableFor = async (filter) => {
      const result = await ask(report, filter);
      const gaps = { ...result.gaps, unloggedUsd: 1 };
      return report.table({ ...result, gaps }, report.input.parse(filter));
    };
    expect(await tableFor({ component: "baseline" })).toMatchObject({
      lead: expect.stringMatching(/^This share of \d+ calls cost/),
      notes: ["The logs omit an estimated $1.00 more across all components."],
    });
    expect((await tableFor({ part: "solo" })).lead).toMatch(/^\d+ calls cost/);
  });

  test("each adds up to the report's total, under any filter", async () => {
    const ask = await askerOf(await open(), generateClaudeLogs({ runs: 9 }).files);
    for (const filter of [{}, { part: "controller-briefs" }, { role: "reviewer", tool: "Read" }]) {
      const { total } = await ask(report, filter);
      expect(total.usd).toBeGreaterThan(0);
      expectSum((await ask(summary, filter)).parts, total);
      const { rows, all } = await ask(matrix, filter);
      expectSum(
        rows.flatMap((row) => row.cells),
        total,
      );
      expectSum(all.cells, total);
      const { points } = await ask(timeline, { ...filter, by: "component" });
      expectSum(
        points.flatMap((point) => point.amounts),
        total,
      );
    }
  });

  test("the period before is as long, and solo work is split by component", async () => {
    const sessions = ["2026-05-31", "2026-06-01", "2026-06-07", "2026-06-08"].map((day) =>
      soloOn(day),
    );
    const ask = await askerOf(
      await open(),
      sessions.flatMap((session) => session.files()),
    );
    const week = await ask(summary, { since: "2026-06-08", until: "2026-06-14" });
    const calls = sessions[1].billed.calls + sessions[2].billed.calls;
    expect(week.previous).toMatchObject({ since: "2026-06-01", until: "2026-06-07", calls });
    expectSum(week.soloComponents, week.total);
    expect((await ask(summary, { since: "2026-05-01", until: "2026-05-31" })).previous).toBeNull();
    expect((await ask(summary, { since: "0001-01-01", until: "2026-12-31" })).previous).toBeNull();
  });

  test("calls dated after today stretch no timeline, and are given beside it", async () => {
    const days = ["2026-06-01", "2026-06-03", "2030-01-02"];
    const ask = await askerOf(
      await open(),
      days.flatMap((day) => soloOn(day).files()),
    );
    const { total } = await ask(report);
    const result = await ask(timeline);
    const { points, future } = result;
    expect(points.map(({ key }) => key)).toEqual(["2026-06-01", "2026-06-02", "2026-06-03"]);
    expect(future).toMatchObject({ since: "2030-01-02", until: "2030-01-02" });
    expectSum(
      [...points, future].map((point) => point.total),
      total,
    );
    expectSum(
      timeline.table(result).rows.map(([, , usd, inputEquivalents, addedTokens]) => ({
        usd,
        inputEquivalents,
        addedTokens,
      })),
      total,
    );

    for (const range of [{ until: "2030-12-31" }, { since: "2029-12-31" }]) {
      const asked = await ask(timeline, range);
      expect(asked.future).toBeNull();
      expectSum(
        asked.points.map((point) => point.total),
        (await ask(report, range)).total,
      );
    }
  });

  test("a timeline keeps empty days, and folds the smallest projects into one series", async () => {
    const files = [1, 2, 3, 4, 5, 6, 7, 8, 20].flatMap((day) =>
      soloOn(`2026-06-${String(day).padStart(2, "0")}`, { folder: `/work/project-${day}` }).files(),
    );
    const ask = await askerOf(await open(), files);
    const { series, points } = await ask(timeline, { by: "project" });
    expect(points).toHaveLength(20);
    expect(series).toHaveLength(8);
    expect(series.at(-1)).toBeNull();
    expectSum(
      points.flatMap((point) => point.amounts),
      (await ask(report)).total,
    );
  });
});
