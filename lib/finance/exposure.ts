import type { Book } from "./book";
import { sumBy } from "./group-by";
import { toCoin } from "./rounding";
import { countSeatDays } from "./seats";

const DAYS_A_YEAR = 365;

export interface Exposure {
  /** A year at the rate of these days. */
  annualised: number;
  /** The same for one person on a plan. Null with no plan. */
  annualisedPerSeat: number | null;
  /** Null until a salary is set. */
  shareOfSalary: number | null;
}

/** What the end of plans would add in a year, from what it would have added in `days`. */
export function annualise(
  exposure: number,
  books: readonly Book[],
  { days, salary, currency }: { days: number; salary: number | null; currency: string },
): Exposure {
  const seatDays = sumBy(books, countSeatDays);
  const perSeat = seatDays > 0 ? (exposure / seatDays) * DAYS_A_YEAR : null;
  return {
    annualised: toCoin(days > 0 ? (exposure / days) * DAYS_A_YEAR : 0, currency),
    annualisedPerSeat: perSeat === null ? null : toCoin(perSeat, currency),
    shareOfSalary: perSeat === null || salary === null ? null : perSeat / salary,
  };
}
