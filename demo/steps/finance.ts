import { updateLedger } from "@/ingest/update-ledger";
import addInvoice from "@/lib/actions/finance/add-invoice";
import close from "@/lib/actions/finance/close";
import set from "@/lib/actions/finance/set";
import { monthBefore } from "@/lib/finance/periods";
import { readStatement } from "@/lib/reports/finance/read-statement";
import { readContext } from "@/lib/store/context";
import type { Store } from "@/lib/store/store";
import { DAY, endOfMonth, monthOf } from "@/lib/time/zone";
import type { DemoPlan } from "../plan";
import type { DemoStep } from "./step";

/** Invoices always show a little more than the logs do. */
const INVOICE_FACTOR = 1.02;

function billingOf({ people, since }: DemoPlan) {
  const plan = { name: "Claude Pro", source: "claude-code", monthlyPrice: 20, currency: "USD" };
  const seatOf = (person: string) => ({ ...plan, from: since, person });
  return {
    plans: [...people, `engineer-${people.length + 1}`].map(seatOf),
    apiDiscount: { codex: 0.1 },
    groups: [
      { name: "Payments", projects: ["settlement"] },
      { name: "Retail", projects: ["store*"] },
    ],
    salary: { annual: 120_000, currency: "USD" },
  };
}

async function contextAt(store: Store, now: number) {
  return { ...(await readContext(store)), now };
}

/** Plans with one idle seat, budgets a little over one month's spend, and one reconciled, closed month. */
export const seedFinance: DemoStep = async (store, plan) => {
  // A month cannot be closed while earlier steps have left the ledger stale.
  await updateLedger(store);
  await set.run(await contextAt(store, plan.now), billingOf(plan));
  const context = await contextAt(store, plan.now);
  const lastMonth = monthBefore(monthOf(new Date(plan.now).toISOString()));
  const month = monthBefore(lastMonth);
  const { statement } = await readStatement(store.sql, context, { month });

  const limitOver = (amount = 0) => Math.ceil((amount * 1.1 + 1) / 10) * 10;
  const payments = statement.allocation.group.find(({ key }) => key === "Payments");
  const budgets = [
    { amount: limitOver(statement.paid) },
    { amount: limitOver(payments?.apiEquivalent), of: "apiEquivalent", group: "Payments" },
  ];
  await set.run(context, { budgets });

  const closing = await contextAt(store, Date.parse(endOfMonth(month)) + 4.4 * DAY);
  for (const { key, fees, metered } of statement.allocation.source) {
    const amount = Number((fees + metered * INVOICE_FACTOR).toFixed(2));
    await addInvoice.run(closing, addInvoice.input.parse({ month, amount, source: key }));
  }
  await close.run(closing, { month });
};
