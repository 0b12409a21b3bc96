import { UserError } from "@/lib/errors/user-error";
import { earlier, later, monthToDate, type Span, wholeMonth } from "@/lib/finance/periods";
import { readFirstClosedMonth } from "@/lib/store/finance/closings";
import { readSpan } from "@/lib/store/health";
import { daysIn, monthOf } from "@/lib/time/zone";
import type { Reading } from "./pages";

type Where = Omit<Reading, "currency" | "depth">;

interface Activity extends Span {
  /** Both are today while there are no logs. */
  firstLog: string;
  lastLog: string;
}

/** From the first log, plan or closed month to today. */
export async function readActivity({ sql, settings, zone, today }: Where): Promise<Activity> {
  const { first, last } = await readSpan(sql);
  const dayOf = daysIn(zone);
  const firstLog = first === undefined ? today : dayOf(first);
  const closed = await readFirstClosedMonth(sql);
  const starts = [
    firstLog,
    closed && `${closed}-01`,
    ...settings.finance.plans.map(({ from }) => from),
  ];
  return {
    firstLog,
    since: starts.reduce<string>((first, day) => earlier(first, day ?? first), today),
    lastLog: last === undefined ? today : dayOf(last),
    until: today,
  };
}

export interface Asked {
  month?: string;
  since?: string;
  until?: string;
  check?: boolean;
}

/** The running month stops at today, so that its fees and its usage cover the same days. */
export function rangeOf(asked: Asked, activity: Span, today: string): Span {
  const { month, since, until, check } = asked;
  if (month && (since || until)) throw new UserError("Give a month, or since and until, not both");
  if (since && until && since > until) {
    throw new UserError(`The range is reversed: since ${since} is after until ${until}`);
  }
  if (month || (check && !since && !until)) return monthToDate(month ?? monthOf(today), today);
  const last = until ?? later(today, since ?? today);
  const first = since ?? `${monthOf(earlier(activity.since, last))}-01`;
  if (!check) return { since: first, until: last };
  // Budgets are for whole months.
  return {
    since: wholeMonth(monthOf(first)).since,
    until: monthToDate(monthOf(last), today).until,
  };
}
