import { sumBy } from "@/lib/collections/groups";
import { type Book, linesOf } from "./book";
import { countDays, later, type Span } from "./periods";
import { toCoin } from "./rounding";

const DAYS_A_YEAR = 365;

export interface Exposure {
  /** A year at the rate of these days. Null if all of them are before the first log. */
  annualised: number | null;
  /** The same for one person on a plan. Null with no plan. */
  annualisedPerSeat: number | null;
  /** Null until a salary is set. */
  shareOfSalary: number | null;
}

/**
 * What the end of plans would add in a year. Days before the first log are left out with their
 * fees: agents delete old logs, so usage then is unknown, not nothing.
 */
export function annualise(
  books: readonly Book[],
  { firstLog, salary, currency }: { firstLog: string; salary: number | null; currency: string },
): Exposure {
  const loggedDays = ({ since, until }: Span) =>
    countDays({ since: later(since, firstLog), until });
  const plans = books.flatMap(({ fees }) => fees);
  const fees = sumBy(
    plans,
    (fee) => (fee.seatFee * fee.plan.seats * loggedDays(fee)) / countDays(fee),
  );
  const usage = sumBy(linesOf(books), ({ fee, exact }) => (fee === null ? 0 : exact.withoutPlans));
  const yearly = (days: number) =>
    days > 0 ? toCoin(((usage - fees) / days) * DAYS_A_YEAR, currency) : null;
  const perSeat = yearly(
    sumBy(plans, (fee) => Math.max(fee.plan.seats, fee.users) * loggedDays(fee)),
  );
  return {
    annualised: yearly(sumBy(books, loggedDays)),
    annualisedPerSeat: perSeat,
    shareOfSalary: perSeat === null || salary === null ? null : perSeat / salary,
  };
}
