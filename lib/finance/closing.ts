import { sumBy } from "@/lib/collections/groups";
import type { Book, Line } from "./book";
import { Exchange, type Rates } from "./exchange";
import { roundInTurn } from "./rounding";

/** One closing of a month, and its reopening if there was one. */
export interface Closing {
  month: string;
  closedAt: string;
  closedBy: string | null;
  /** The totals that it froze. */
  currency: string;
  apiEquivalent: number;
  paid: number;
  reopenedAt: string | null;
  reopenedBy: string | null;
  reason: string | null;
}

/** A frozen book in another currency, for a range that is reported in that one. Round it after. */
export function translate(book: Book, currency: string, rates: Rates): Book {
  const exchange = new Exchange(currency, book.month, rates);
  const convert = (amount: number) => exchange.convert(amount, book.currency);
  const lines = book.lines.map(({ exact, ...line }) => ({
    ...line,
    unlogged: convert(line.unlogged),
    exact: {
      apiEquivalent: convert(exact.apiEquivalent),
      paid: convert(exact.paid),
      withoutPlans: convert(exact.withoutPlans),
    },
  }));
  const fees = book.fees.map((fee) => ({ ...fee, seatFee: convert(fee.seatFee) }));
  return { ...book, currency, usdPer: { ...book.usdPer, ...exchange.used }, fees, lines };
}

export interface Adjustment {
  month: string;
  group: string;
  project: string;
  calls: number;
  apiEquivalent: number;
  paid: number;
}

/** What today's logs, prices and plans would add to a frozen month, project by project. */
export function adjustmentsOf(frozen: Book, live: Book): Adjustment[] {
  const keyOf = ({ group, project }: Line) => `${group}\0${project}`;
  const before = Map.groupBy(frozen.lines, keyOf);
  const after = Map.groupBy(live.lines, keyOf);
  const roundApiEquivalent = roundInTurn(frozen.currency);
  const roundPaid = roundInTurn(frozen.currency);
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((key) => {
    const [group = "", project = ""] = key.split("\0");
    const change = (amountOf: (line: Line) => number) =>
      sumBy(after.get(key) ?? [], amountOf) - sumBy(before.get(key) ?? [], amountOf);
    const calls = change((line) => line.calls);
    const apiEquivalent = roundApiEquivalent(change(({ exact }) => exact.apiEquivalent));
    const paid = roundPaid(change(({ exact }) => exact.paid));
    if (calls === 0 && apiEquivalent === 0 && paid === 0) return [];
    return [{ month: frozen.month, group, project, calls, apiEquivalent, paid }];
  });
}
