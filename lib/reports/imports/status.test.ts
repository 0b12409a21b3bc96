import { expect, test } from "vitest";
import { describeStores } from "@/lib/store/testing";
import { officeOf } from "../finance/testing";
import status from "./status";

describeStores("the status", (open) => {
  test("tells the last day to date from a log that is dated in the future", async () => {
    const office = officeOf(await open(), "2026-10-20");
    await office.spend([
      { on: "2026-06-10", usd: 5 },
      { on: "2030-01-02", usd: 1 },
    ]);
    expect(await status.run(await office.context(), {})).toMatchObject({
      lastDay: "2030-01-02",
      lastDayToDate: "2026-06-10",
    });
  });
});
