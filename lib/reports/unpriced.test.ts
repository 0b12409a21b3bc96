import { expect, test } from "vitest";
import { SAMPLE_TASK, soloRun } from "@/demo/agent/runs";
import { ClaudeSession } from "@/demo/claude-code/session";
import { importSessions } from "@/demo/test-runs";
import { formatUsd } from "@/lib/format/numbers";
import { readContext } from "@/lib/store/context";
import { writeUserSettings } from "@/lib/store/settings";
import { describeStores } from "@/lib/store/testing";
import list from "./changes/list";
import unlinked from "./changes/unlinked";
import runs from "./runs/runs";
import levers from "./savings/levers";
import whatif from "./savings/whatif";
import matrix from "./spend/matrix";
import report from "./spend/report";
import summary from "./spend/summary";
import timeline from "./spend/timeline";

const prices = { local: { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 0 } };

function sessionsOn(models) {
  return models.map((model, index) => {
    const session = new ClaudeSession({ seed: index + 1, model, folder: `/work/${model}` });
    soloRun(session.main, SAMPLE_TASK);
    return session;
  });
}

describeStores("spend with no price", (open) => {
  async function askerOf(sessions, settings = {}) {
    const store = await open();
    await store.write(({ sql }) => writeUserSettings(sql, settings));
    await importSessions(store, sessions);
    const context = await readContext(store);
    return async (asked, given = {}) => {
      const input = asked.input.parse(given);
      const result = await asked.run(context, input);
      return { result, ...asked.table(result, input) };
    };
  }

  test("is unknown in every table, and never $0.00 in a sentence", async () => {
    const sessions = sessionsOn(["house-model"]);
    const ask = await askerOf(sessions);
    for (const asked of [report, summary, matrix, timeline, runs, unlinked]) {
      const { columns, rows, lead } = await ask(asked);
      const dollars = columns.findIndex(({ format }) => format === "usd");
      expect(new Set(rows.map((row) => row[dollars])), asked.summary).toEqual(new Set([null]));
      expect(lead ?? "").not.toContain("$");
    }
    expect((await ask(list)).notes).toContainEqual(
      expect.stringContaining(`of ${sessions[0].billed.calls} unpriced calls is linked to no`),
    );
  });

  test("is told from a price of zero in every table", async () => {
    const ask = await askerOf(sessionsOn(["local", "house"]), { prices });
    const { rows } = await ask(report, { by: "model" });
    expect(Object.fromEntries(rows)).toEqual({ local: 0, house: null });
    expect((await ask(report, { model: "local" })).lead).toContain("cost $0.00");
    for (const asked of [report, summary, matrix, timeline, runs, levers, whatif]) {
      for (const [model, usd] of Object.entries({ local: 0, house: null })) {
        const { columns, rows } = await ask(asked, { model });
        const dollars = columns.findIndex(({ format }) => format === "usd");
        expect(new Set(rows.map((row) => row[dollars])), asked.summary).toEqual(new Set([usd]));
      }
    }
  });

  test("is told from a price of zero in a piece of each call", async () => {
    const ask = await askerOf(sessionsOn(["local", "house"]), { prices });
    const { rows } = await ask(report, { by: "model", component: "tool-args" });
    expect(Object.fromEntries(rows)).toEqual({ local: 0, house: null });
    const { result } = await ask(runs, { component: "tool-args" });
    const marks = result.rows.map(({ project, isUnpriced }) => [project, isUnpriced]);
    expect(Object.fromEntries(marks)).toEqual({ local: false, house: true });
  });

  test("leaves runs priced at zero in the median", async () => {
    const sessions = sessionsOn(["local", "local", "claude-opus-4-8", "house"]);
    const ask = await askerOf(sessions, { prices });
    expect((await ask(runs)).lead).toContain("the median of those with a price is $0.00");
    expect((await ask(runs, { model: "local" })).lead).toBe("2 runs cost $0.00 at API prices.");
  });

  test("is named beside the unlinked dollars, and left out of the median run", async () => {
    const sessions = sessionsOn([...Array(3).fill("claude-opus-4-8"), ...Array(4).fill("house")]);
    const ask = await askerOf(sessions);
    const calls = sessions.slice(3).reduce((sum, { billed }) => sum + billed.calls, 0);
    const { result, lead } = await ask(unlinked);
    expect(lead).toContain(`${formatUsd(result.unlinkedUsd)} plus ${calls} unpriced calls`);
    expect(result.projects).toMatchObject([
      { unpricedCalls: 0 },
      { project: "house", unpricedCalls: calls },
    ]);

    const ranked = await ask(runs);
    const middle = formatUsd(ranked.result.rows[1].usd);
    expect(ranked.lead).toContain(`the median of those with a price is ${middle}`);
  });
});
