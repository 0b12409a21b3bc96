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
import matrix from "./spend/matrix";
import report from "./spend/report";
import summary from "./spend/summary";
import timeline from "./spend/timeline";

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

  test("is told from a price of zero in a report", async () => {
    const prices = {
      local: { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 0 },
    };
    const ask = await askerOf(sessionsOn(["local", "house"]), { prices });
    const { rows } = await ask(report, { by: "model" });
    expect(Object.fromEntries(rows)).toEqual({ local: 0, house: null });
    expect((await ask(report, { model: "local" })).lead).toContain("cost $0.00");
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
