import { expect, test } from "vitest";
import gates from "@/lib/reports/flow/gates";
import pilots from "@/lib/reports/flow/pilot-list";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import { HOUR } from "@/lib/time/zone";
import { demoPlan } from "../plan";
import { seedFlow } from "./flow";

describeStores("the demo's changes", (open) => {
  test.each([0, 1, 2, 3, 4, 5, 6])("tell the same story on weekday %i", async (weekday) => {
    const now = Date.parse("2026-06-07T03:00:00Z") + weekday * 27 * HOUR;
    const store = await open();
    await seedFlow(store, demoPlan(now));
    const context = { ...(await readContext(store)), now };
    expect((await pilots.run(context, {})).pilots).toMatchObject([
      { name: "settlement", verdict: "expand" },
      { name: "storefront", verdict: "stop" },
    ]);
    expect((await gates.run(context, {})).gates).toMatchObject([
      { repo: "example/storefront", decision: "pause", divergence: { alarm: true } },
      { repo: "example/settlement", decision: "go" },
    ]);
  });
});
