import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { updateLedger } from "@/ingest/update-ledger";
import { reports } from "@/lib/reports";
import { readContext } from "../context";
import { distrustLedger } from "../ledger/upkeep";
import { openStore } from "../open";
import { scratchLocation } from "../scratch";

const releases = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".db.gz"));

test.each(releases)("the store of %s opens whole", async (name) => {
  const { location, remove } = await scratchLocation("sqlite");
  writeFileSync(location, gunzipSync(readFileSync(join(import.meta.dirname, name))));
  const store = await openStore(location);
  onTestFinished(() => store.close().then(remove));
  // Derived afresh, the figures prove that the evidence can still be read.
  await store.write((transaction) => distrustLedger(transaction, "UTC"));
  expect(await updateLedger(store)).toEqual([]);
  const context = await readContext(store);
  const ask = async (question, input = {}) => {
    const { default: report } = await reports[question]();
    return report.run(context, report.input.parse(input));
  };

  const { total, rows } = await ask("report", { by: "role" });
  expect(total).toMatchObject({
    calls: 85,
    tokens: {
      input: 140_873,
      cacheRead: 1_753_668,
      cacheWrite5m: 64_189,
      cacheWrite1h: 73_268,
      output: 41_234,
    },
  });
  // Only an override makes a planner of these runs.
  expect(rows.map(({ key }) => key)).toContain("planner");
  const changes = await ask("changes/list");
  expect(changes).toMatchObject({ accepted: 1, open: 1, costPerAccepted: { review: 80 } });
  expect(changes.tokenUsdPerAccepted).toBeGreaterThan(3);
  expect((await ask("pilot/list")).pilots).toMatchObject([{ name: "settlement" }]);
  expect((await ask("tags")).arms).toEqual(["usual"]);
  expect(await ask("finance", { month: "2026-06" })).toMatchObject({
    total: { fees: 100 },
    invoices: [{ amount: 101 }],
    closings: [{ month: "2026-06", paid: 102.19 }],
  });
});
