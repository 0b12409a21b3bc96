import type { Line } from "./book";
import { toCoin } from "./rounding";

/** Sums of lines, as they are printed. */
export interface Figures {
  apiEquivalent: number;
  paid: number;
  /** The part of `paid` that is plan fees. */
  fees: number;
  /** The part of `paid` that is charged by the token. */
  metered: number;
  /** The part of `metered` of which nobody has said how it is billed. */
  assumed: number;
  /** How much more would be paid if plans ended. */
  exposure: number;
  /** Null when nothing is paid, or no call has a price. */
  multiple: number | null;
  calls: number;
  unpricedCalls: number;
  /** Those of them that no plan covers, and so are missing from `paid` too. */
  unpricedMeteredCalls: number;
}

export function figuresOf(lines: readonly Line[], currency: string): Figures {
  const sum = { apiEquivalent: 0, fees: 0, metered: 0, assumed: 0, withoutPlans: 0 };
  const exact = { apiEquivalent: 0, paid: 0 };
  let calls = 0;
  let unpricedCalls = 0;
  let unpricedMeteredCalls = 0;
  for (const line of lines) {
    sum.apiEquivalent += line.apiEquivalent;
    sum.withoutPlans += line.withoutPlans;
    if (line.fee === null) sum.metered += line.paid;
    else sum.fees += line.paid;
    if (line.billing === "assumed") sum.assumed += line.paid;
    exact.apiEquivalent += line.exact.apiEquivalent;
    exact.paid += line.exact.paid;
    calls += line.calls;
    unpricedCalls += line.unpricedCalls;
    if (line.fee === null) unpricedMeteredCalls += line.unpricedCalls;
  }
  const paid = sum.fees + sum.metered;
  const isUnpriced = exact.apiEquivalent === 0 && unpricedCalls > 0;
  return {
    apiEquivalent: toCoin(sum.apiEquivalent, currency),
    paid: toCoin(paid, currency),
    fees: toCoin(sum.fees, currency),
    metered: toCoin(sum.metered, currency),
    assumed: toCoin(sum.assumed, currency),
    exposure: toCoin(sum.withoutPlans - paid, currency),
    multiple: exact.paid > 0 && !isUnpriced ? exact.apiEquivalent / exact.paid : null,
    calls,
    unpricedCalls,
    unpricedMeteredCalls,
  };
}

/** Spend that is only unpriced calls is unknown, not zero. */
export function knownSpend(row: Pick<Figures, "apiEquivalent" | "unpricedCalls">): number | null {
  return row.apiEquivalent === 0 && row.unpricedCalls > 0 ? null : row.apiEquivalent;
}

export function knownPaid(row: Figures): number | null {
  return row.paid === 0 && row.unpricedMeteredCalls > 0 ? null : row.paid;
}

/** What is charged by the token, or the part of it that is assumed. */
export function knownMetered(row: Figures, part: "metered" | "assumed"): number | null {
  return row.metered === 0 && row.unpricedMeteredCalls > 0 ? null : row[part];
}
