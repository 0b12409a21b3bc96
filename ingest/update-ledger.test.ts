import { expect, test, vi } from "vitest";
import { SAMPLE_TASK, soloRun } from "@/demo/agent/runs";
import { ClaudeSession } from "@/demo/claude-code/session";
import { importSessions } from "@/demo/test-runs";
import { readStaleFamilies } from "@/lib/store/ledger/upkeep";
import { markStale } from "@/lib/store/stale";
import { describeStores } from "@/lib/store/testing";
import { updateLedger } from "./update-ledger";

describeStores("updating the ledger", (open) => {
  test("two callers at once derive a family once, and each returns to a current ledger", async () => {
    const store = await open();
    const session = new ClaudeSession();
    soloRun(session.main, SAMPLE_TASK);
    await importSessions(store, [session]);
    await store.write(({ sql }) => markStale(sql, "all"));
    const onProgress = vi.fn();
    const update = () =>
      updateLedger(store, { onProgress }).then(() => readStaleFamilies(store.sql));
    expect(await Promise.all([update(), update()])).toEqual([[], []]);
    expect(onProgress).toHaveBeenCalledOnce();
  });
});
