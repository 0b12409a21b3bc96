import { sumBy } from "@/lib/collections/groups";
import type { Book } from "./book";
import type { Exchange } from "./exchange";
import { figuresOf } from "./figures";
import { toCoin } from "./rounding";

export interface Invoice {
  id: string;
  month: string;
  /** Null when it is for all sources. */
  source: string | null;
  /** Before tax. A credit note is negative. */
  amount: number;
  currency: string;
  reference: string;
}

export interface Reconciliation {
  month: string;
  source: string | null;
  invoiced: number;
  paid: number;
  /** Positive when the invoices are for more than Outlay worked out. */
  gap: number;
  /** The estimate of billed work that logs omit. Work under a plan costs nothing more. */
  unlogged: number;
  /** The gap less that estimate. */
  unexplained: number;
  /** Billed by the token, but left out of `paid` for want of a price. */
  unpricedCalls: number;
}

/** A row for each invoiced source, or one for the month if any invoice is for all sources. */
export function reconcile(
  { month, lines, currency, discounts }: Book,
  invoices: readonly Invoice[],
  exchange: Exchange,
): Reconciliation[] {
  const round = (amount: number) => toCoin(amount, currency);
  const isOverall = invoices.some(({ source }) => source === null);
  const bySource = Map.groupBy(invoices, ({ source }) => (isOverall ? null : source));
  return Array.from(bySource, ([source, own]) => {
    const billed = lines.filter((line) => source === null || line.source === source);
    const metered = billed.filter(({ fee }) => fee === null);
    const invoiced = round(sumBy(own, (each) => exchange.convert(each.amount, each.currency)));
    const { paid, unpricedMeteredCalls: unpricedCalls } = figuresOf(billed, currency);
    const gap = round(invoiced - paid);
    const unlogged = round(
      sumBy(metered, (line) => line.unlogged * (1 - (discounts[line.source] ?? 0))),
    );
    const unexplained = round(gap - unlogged);
    return { month, source, invoiced, paid, gap, unlogged, unexplained, unpricedCalls };
  });
}
