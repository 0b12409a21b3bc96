import { expect, test, vi } from "vitest";
import { withStore } from "@/cli/frame/store";
import { print } from "@/cli/output/print";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { importGenerated } from "@/demo/import-generated";
import close from "@/lib/actions/finance/close";
import { officeOf } from "@/lib/reports/finance/testing";
import { writeRoleOverride } from "@/lib/store/role-overrides";
import { describeStores } from "@/lib/store/testing";
import command from "./delete";

vi.mock("@/cli/frame/store");
vi.mock("@/cli/output/print");

describeStores("outlay delete", (open) => {
  test("takes a role that was set by hand with its thread, and leaves others'", async () => {
    const store = await open();
    vi.mocked(withStore).mockImplementation((work) => work(store));
    await importGenerated(store, generateClaudeLogs({ runs: 1, seed: 1 }), "engineer-1");
    await importGenerated(store, generateClaudeLogs({ runs: 1, seed: 2 }), "engineer-2");
    const runs = await store.sql.selectFrom("Run").select("id").orderBy("person").execute();
    for (const { id } of runs) {
      await store.write(({ sql }) =>
        writeRoleOverride(sql, { run: id, thread: id, role: "planner" }),
      );
    }

    await command.run({ person: "engineer-1", confirm: true });
    const kept = await store.sql.selectFrom("RoleOverride").select("thread").execute();
    expect(kept).toEqual([{ thread: runs[1].id }]);
  });

  test("says, before and after, that a closed month keeps the name", async () => {
    const store = await open();
    vi.mocked(withStore).mockImplementation((work) => work(store));
    const logs = generateClaudeLogs({ runs: 1, at: Date.parse("2026-06-10") });
    await importGenerated(store, logs, "engineer-7");
    const office = officeOf(store);
    await office.act(close, { month: "2026-06" });

    for (const confirm of [false, true]) {
      await command.run({ person: "engineer-7", confirm });
      expect(print).toHaveBeenLastCalledWith(expect.stringContaining("Closed months keep"));
    }
    expect(print).toHaveBeenLastCalledWith(expect.stringContaining("Deleted 1 run."));
    expect(JSON.stringify(await office.ask({ month: "2026-06" }))).toContain("engineer-7");
  });
});
