import { expect, test } from "vitest";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import log from "./log";

describeStores("logging an incident", (open) => {
  test("takes one that began between the merge and now", async () => {
    const store = await open();
    const mergedAt = Date.parse("2026-06-10");
    const now = Date.parse("2026-06-20");
    const change = { repo: "example/service", number: 1, createdAt: mergedAt, mergedAt };
    await writeChanges(store, [change], { now });
    const context = { ...(await readContext(store)), now };
    const logAt = (incidentAt) =>
      log.run(context, log.input.parse({ change: "example/service#1", incidentAt }));

    await expect(logAt("2026-06-09T12:00:00Z")).rejects.toThrow(/must follow the merge/);
    await expect(logAt("2027-06-12T12:00:00Z")).rejects.toThrow(/in the future/);
    expect(await logAt("2026-06-12T12:00:00Z")).toEqual({ change: "example/service#1" });
  });
});
