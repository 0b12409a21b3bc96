import { expect, test } from "vitest";
import addInvoice from "@/lib/actions/finance/add-invoice";
import close from "@/lib/actions/finance/close";
import removeInvoice from "@/lib/actions/finance/remove-invoice";
import reopen from "@/lib/actions/finance/reopen";
import { describeStores } from "@/lib/store/testing";
import { MAX_PLAN, officeOf } from "./testing";

const month = "2026-06";
const SPENT = [
  { on: "2026-06-03", usd: 500, unloggedUsd: 50 },
  { on: "2026-06-12", usd: 500 },
  { on: "2026-06-20", usd: 100, source: "codex", unloggedUsd: 10 },
  { on: "2026-06-21", usd: 0, source: "codex", model: "new", unpricedCalls: 3 },
];

describeStores("reconciling and closing", (open) => {
  async function june() {
    const office = officeOf(await open());
    await office.spend(SPENT);
    await office.set({ plans: [MAX_PLAN] });
    return office;
  }

  test("shows an invoice's gap beside what logs omit outside plans", async () => {
    const office = await june();
    await office.set({ apiDiscount: { codex: 0.2 }, usdPer: { GBP: 1.25 } });
    await office.act(addInvoice, { month, source: "claude-code", amount: 160, currency: "GBP" });
    const codex = { month, source: "codex", amount: 95 };
    const { id, reconciliation } = await office.act(addInvoice, codex);
    expect(reconciliation).toMatchObject([
      { source: "claude-code", invoiced: 200, gap: 0, unlogged: 0 },
      { source: "codex", paid: 80, gap: 15, unlogged: 8, unexplained: 7, unpricedCalls: 3 },
    ]);
    await expect(office.act(addInvoice, codex)).rejects.toThrow("already entered");
    await expect(office.act(addInvoice, { month, amount: 1, currency: "EUR" })).rejects.toThrow(
      "no exchange rate for EUR",
    );
    await office.act(removeInvoice, { id });
    const statement = await office.ask({ month });
    expect(statement.invoices).toHaveLength(1);
    expect(statement.months[0].usdPer).toEqual({ GBP: 1.25 });
  });

  test("lists each seat's logs and what is in doubt", async () => {
    const { seats, checks } = await (await june()).act(close, { month });
    expect(seats).toMatchObject([
      { plan: "Claude Max", firstDay: "2026-06-03", lastDay: "2026-06-12" },
      { plan: null, source: "codex", lastDay: "2026-06-21" },
    ]);
    expect(checks.map(({ text }) => text)).toEqual([
      "Billing is assumed for Codex: $100.00.",
      "No price for new: 3 calls.",
      "No invoice is entered for Jun 2026.",
    ]);
  });

  test("keeps a closed month, shows later changes beside it, and records reopening", async () => {
    const office = await june();
    await office.act(close, { month });
    const frozen = await office.ask({ month });
    expect(frozen.adjustments).toEqual([]);

    await office.spend([...SPENT, { on: "2026-06-29", usd: 1000, project: "late" }]);
    await office.set({ apiDiscount: { codex: 0.5 } });
    const later = await office.ask({ month });
    expect([later.total, later.allocation]).toEqual([frozen.total, frozen.allocation]);
    expect(later.adjustments).toMatchObject([
      { project: "late", calls: 1, apiEquivalent: 1000, paid: 100 },
      { project: "shop", calls: 0, apiEquivalent: 0, paid: -150 },
    ]);
    expect((await office.ask()).months[0]).toMatchObject({
      state: "closed",
      paid: 300,
      adjustment: { apiEquivalent: 1000, paid: -50 },
    });

    await office.act(reopen, { month, reason: "Late logs" });
    expect((await office.ask({ month })).paid).toBe(250);
    await office.act(close, { month });
    expect((await office.ask({ month })).closings).toMatchObject([
      { paid: 300, reason: "Late logs", reopenedAt: "2026-10-20T12:00:00.000Z" },
      { paid: 250, reopenedAt: null },
    ]);
  });

  test("keeps a closed month's currency and rate when the settings move on", async () => {
    const office = await june();
    await office.set({ currency: "GBP", usdPer: { GBP: 1.25 } });
    await office.act(close, { month });
    await office.set({ currency: "USD", usdPer: { GBP: 2 } });
    expect(await office.ask({ month })).toMatchObject({
      currency: "GBP",
      paid: 240,
      adjustments: [],
    });
    expect(await office.ask({ until: "2026-07-31" })).toMatchObject({
      currency: "USD",
      total: { paid: 500 },
      months: [{ translatedFrom: "GBP" }, { translatedFrom: null }],
      adjustments: [],
    });
  });

  test("refuses to close twice or early, and to reopen an open month", async () => {
    const office = await june();
    await expect(office.act(reopen, { month, reason: "x" })).rejects.toThrow("is not closed");
    await expect(office.act(close, { month: "2026-10" })).rejects.toThrow("has not ended");
    await office.act(close, { month });
    await expect(office.act(close, { month })).rejects.toThrow("already closed");
  });
});
