import { expect, test } from "vitest";
import { readContext } from "@/lib/store/context";
import { readSettings, readUserSettings, writeUserSettings } from "@/lib/store/settings";
import { describeStores } from "@/lib/store/testing";
import importSettings from "./import";
import set from "./set";
import unset from "./unset";

describeStores("changing settings", (open) => {
  async function start(stored = {}) {
    const store = await open();
    await store.write(({ sql }) => writeUserSettings(sql, stored));
    return { sql: store.sql, context: await readContext(store) };
  }

  test("a repo, a currency or a month is one entry, however it is spelled", async () => {
    const { sql, context } = await start({
      flow: { repos: { "Acme/API": { wipPerReviewer: 3, capacity: 9 } } },
      finance: { usdPer: { gbp: 1.2 }, monthlyUsdPer: { "2026-6": { GBP: 1.3 } } },
    });
    await set.run(context, { key: "flow.repos.acme/api.wipPerReviewer", value: 4 });
    await importSettings.run(context, { text: "flow: { repos: { ACME/api: { capacity: 7 } } }" });
    await set.run(context, { key: "finance.usdPer.GBP", value: 1.3 });
    await set.run(context, { key: "finance.usdPer.gbp", value: 1.4 });
    await unset.run(context, { key: "finance.monthlyUsdPer.2026-06" });
    const { flow, finance } = await readSettings(sql);
    expect(flow.repos).toEqual({ "acme/api": { wipPerReviewer: 4, capacity: 7 } });
    expect([finance.usdPer, finance.monthlyUsdPer]).toEqual([{ GBP: 1.4 }, {}]);
  });

  test.each([
    ["timeZone: BST", "timeZone: That could cut days"],
    ["prices: { m: { input: 0.000005, output: 0.00003 } }", "per million"],
    ["prices: { My-4.6: { input: 1, output: 2 }, my-4-6: { input: 3, output: 4 } }", "one model"],
    [
      "changes:\n  bots: ci, deploy",
      "changes.bots: That is one name. List several as [ci, deploy]",
    ],
    ["flow:\n  holdLabels: wip, on hold", "flow.holdLabels"],
    ["finance:\n  groups:\n    - name: A\n      projects: a-*, b", "finance.groups.0.projects"],
  ])("refuses %j, and stores nothing", async (text, reason) => {
    const { sql, context } = await start();
    await expect(importSettings.run(context, { text })).rejects.toThrow(reason);
    expect(await readUserSettings(sql)).toEqual({});
  });

  test("a slip that is already stored stops no other edit, nor its own removal", async () => {
    const { context } = await start({ timeZone: "BST", changes: { bots: ["a,b"] } });
    await set.run(context, { key: "prices.local", value: { input: 0, output: 0 } });
    expect(await unset.run(context, { key: "timeZone" })).toEqual({ changed: ["timeZone"] });
  });
});
